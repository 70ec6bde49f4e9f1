#pragma once

#include "ui/state/Scene.h"
#include "ui/widgets/Plot.h"

#include <QCoreApplication>

namespace solarflow {

/// What Explore's three plots show for one step of a prediction.
class StepPlots
{
    Q_DECLARE_TR_FUNCTIONS(solarflow::StepPlots)

public:
    /// `step` is one that has been computed, or -1.
    StepPlots(const Scene& scene, const Prediction& prediction, int step);

    /// Without a reference, the size of each step's change.
    Plot::Content errorByStep() const;
    /// The same on the same axes, but only up to the step.
    Plot::Content errorSoFar() const;
    Plot::Content spectrum() const;
    Plot::Content pixelPath(std::optional<Cell> pixel) const;

private:
    Plot::Content overSteps(const QString& title, const QString& name,
                            const QList<double>& values) const;
    Plot::Line level(const QString& name, double value, int colour) const;

    const Scene& m_scene;
    const Prediction& m_prediction;
    int m_step;
};

} // namespace solarflow
