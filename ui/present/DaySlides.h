#pragma once

#include "ui/present/Deck.h"
#include "ui/state/Scene.h"

#include <QCoreApplication>

namespace solarflow {

/// The slides of a time-lapse, which share their colour scales.
class DaySlides
{
    Q_DECLARE_TR_FUNCTIONS(solarflow::DaySlides)

public:
    explicit DaySlides(const DeckRequest& request);

    /// For each of the request's scenes in turn. The prediction's only step is its result.
    void add(const Scene& scene, const Prediction& prediction);
    Deck deck() const;

private:
    const DeckRequest& m_request;
    Deck m_deck;
    /// With a point for each slide.
    Plot::Content m_plot;
};

} // namespace solarflow
