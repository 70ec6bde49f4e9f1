#pragma once

#include "ui/compare/CompareRunner.h"
#include "ui/maps/MapPanel.h"
#include "ui/widgets/Plot.h"

namespace solarflow {

/// What the Compare page shows of some models on one scene. The first of them is the selected one.
class Comparisons
{
    Q_DECLARE_TR_FUNCTIONS(solarflow::Comparisons)

public:
    struct Maps
    {
        std::vector<MapPanel> panels;
        /// 0 for as many as make the maps largest.
        int columns = 0;
    };

    Comparisons(const Scene& scene, const std::vector<Contender>& contenders);

    /// The paper's Figure 2: results above, their errors below.
    Maps sideBySide() const;
    Maps difference(const Contender& rival) const;
    Maps swipe(const Contender& rival) const;
    /// The first model's.
    Maps ensemble() const;

    /// Every result along a line in MapView's coordinates, cell by cell.
    Plot::Content transect(const QLineF& line) const;
    Sheet scores() const;

private:
    MapPanel valuesOf(const QString& title, const Measured* measured,
                      const QString& failure = {}) const;
    MapPanel valuesOf(const Contender& contender) const;
    MapPanel errorOf(const Measured* measured) const;
    QString number(double value) const;

    const Scene& m_scene;
    const std::vector<Contender>& m_contenders;
};

} // namespace solarflow
