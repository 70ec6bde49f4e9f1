#pragma once

#include "evaluation/Ground.h"
#include "ui/analyse/AnalysisView.h"

class QComboBox;
class QSlider;

namespace solarflow {

class Figure;

/// The baseline, each model and the reference itself against the stations' pyranometers.
class GroundView : public AnalysisView
{
    Q_OBJECT

public:
    GroundView();

    bool appliesTo(const Results& results) const override { return !results.stations->empty(); }
    std::function<void()> prepare(const Subject& subject) override;

private:
    struct AtStation
    {
        QString name;
        GroundComparison comparison;
        Sheet scores;
    };

    static Sheet scoresOf(const GroundComparison& comparison, const QStringList& sources);
    /// An empty line for each source.
    QList<Plot::Line> sourceLines() const;
    void showStation();
    void showDays();

    QComboBox* m_station;
    QSlider* m_firstDay;
    SheetView* m_scores;
    Figure* m_scoresFigure;
    Plot* m_series;
    Plot* m_totals;
    QStringList m_sources;
    std::vector<AtStation> m_all;
    /// Those of the chosen station that have hours.
    QList<Day> m_days;
    /// By their place along the time series.
    std::map<double, size_t> m_shownSamples;
};

} // namespace solarflow
