#pragma once

#include "ui/analyse/AnalysisView.h"

class QGridLayout;

namespace solarflow {

class Figure;

/// The paper's Figure 3: gain against scene complexity, with a panel for each rival.
class ComplexityView : public AnalysisView
{
    Q_OBJECT

public:
    ComplexityView();

    bool appliesTo(const Results& results) const override { return isGeographic(results); }

    std::function<void()> prepare(const Subject& subject) override;

private:
    void showPanels(const QList<Plot::Content>& panels);

    QGridLayout* m_grid;
    QList<Plot*> m_plots;
    Figure* m_figure;
};

/// Error by zenith angle, cloud fraction, month and solar hour.
class ConditionsView : public AnalysisView
{
    Q_OBJECT

public:
    ConditionsView();

    bool appliesTo(const Results& results) const override { return isGeographic(results); }

    std::function<void()> prepare(const Subject& subject) override;

private:
    QList<Plot*> m_plots;
};

} // namespace solarflow
