#pragma once

#include "ui/analyse/AnalysisView.h"
#include "ui/maps/StationMap.h"

class QComboBox;

namespace solarflow {

class Figure;
class LinkedMaps;

/// The paper's Figure 4, and its Tables 4 and 5.
class StationsView : public AnalysisView
{
    Q_OBJECT

public:
    StationsView();

    bool appliesTo(const Results& results) const override { return isGeographic(results); }
    bool showsAllSites() const override { return true; }

    std::function<void()> prepare(const Subject& subject) override;

private:
    /// One way to colour the markers.
    struct Colouring
    {
        QString title;
        ColourScale scale;
        std::vector<StationMap::Station> stations{};
    };

    static Sheet tableOf(const Results& results, const std::vector<SiteSummary>& sites);
    static std::vector<Colouring> colouringsOf(const Results& results,
                                               const std::vector<SiteSummary>& sites);
    void showMap();

    QComboBox* m_colourBy;
    StationMap* m_map;
    SheetView* m_table;
    Figure* m_mapFigure;
    std::vector<Colouring> m_colourings;
    std::optional<int> m_chosen;
};

/// Each model's mean error at one site, and the scenes on which the first model does worst.
class ErrorsView : public AnalysisView
{
    Q_OBJECT

public:
    ErrorsView();

    std::function<void()> prepare(const Subject& subject) override;

private:
    Sheet numbersOfMaps() const;

    LinkedMaps* m_maps;
    SheetView* m_worst;
    Figure* m_mapsFigure;
    Grid m_grid;
    std::vector<size_t> m_worstScenes;
};

} // namespace solarflow
