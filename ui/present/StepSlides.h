#pragma once

#include "ui/present/Deck.h"
#include "ui/state/Scene.h"

#include <QCoreApplication>

namespace solarflow {

/// The slides of a finished trajectory.
class StepSlides
{
    Q_DECLARE_TR_FUNCTIONS(solarflow::StepSlides)

public:
    StepSlides(const DeckRequest& request, const Scene& scene, const Prediction& prediction);

    Deck deck() const;

    /// A slide with its titles, warnings and flat maps, of one of a prediction's steps.
    static SlideContent plainSlide(const DeckRequest& request, const Scene& scene,
                                   const Prediction& prediction, int step, const QString& name);

private:
    /// -1 is the baseline.
    const Measured& measured(int step) const;
    QString nameOf(int step) const;
    QString whatItDoes(int step) const;
    QString whatItChanged(int step) const;
    Solid relief(int step) const;
    Solid stack(int step) const;

    const DeckRequest& m_request;
    const Scene& m_scene;
    const Prediction& m_prediction;
    /// For the baseline and then each step: the error, or without a reference what is still to
    /// change.
    std::vector<std::shared_ptr<const Field>> m_errors;
};

} // namespace solarflow
