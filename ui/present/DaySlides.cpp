#include "ui/present/DaySlides.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/present/StepSlides.h"

namespace solarflow {
namespace {

constexpr int mostTicks = 4;

} // namespace

DaySlides::DaySlides(const DeckRequest& request) : m_request(request) {}

void DaySlides::add(const Scene& scene, const Prediction& prediction)
{
    const Measured& result = prediction.steps.back();
    const bool isGeographic = scene.sample.site.grid.isGeographic;
    const Interval& interval = scene.info.interval;
    const size_t place = m_deck.size();
    SlideContent& slide = m_deck.emplace_back(
        StepSlides::plainSlide(m_request, scene, prediction, 0, prediction.model));
    slide.scene = m_request.scenes[place];
    slide.heading = hoursText(interval, isGeographic);
    slide.caption = tr("Scene %1 of %2. Each is predicted on its own.")
                        .arg(place + 1)
                        .arg(m_request.scenes.size()) +
                    " " +
                    (scene.reference ? tr("The mean absolute error is %1, and the baseline's %2.")
                                           .arg(scene.errorText(result.errors.mae()),
                                                scene.errorText(scene.baseline.errors.mae()))
                                     : tr("The model moved the baseline by %1 on average.")
                                           .arg(scene.errorText(result.meanChange)));

    if (place == 0)
        m_plot = {scene.reference ? tr("Mean absolute error") : tr("Mean of the map"),
                  {},
                  {scene.units},
                  {{tr("Model"), {}, {}, 0, false, true},
                   {tr("Baseline"), {}, {}, quietColour, true, true}}};
    const auto x = double(secondsSince1970(interval.start));
    for (int line = 0; const Measured* measured : {&result, &scene.baseline}) {
        m_plot.lines[line].x << x;
        m_plot.lines[line++].y << (scene.reference ? measured->errors.mae()
                                                   : measured->field->mean());
    }
    if (place % ((m_request.scenes.size() + mostTicks - 1) / mostTicks) == 0)
        m_plot.x.ticks[x] = hoursText({interval.start, interval.start}, isGeographic);
}

Deck DaySlides::deck() const
{
    Deck deck = m_deck;
    for (size_t map = 0; map < deck.front().maps.size(); ++map) {
        ColourScale widest = deck.front().maps[map].scale;
        for (const SlideContent& slide : deck) {
            widest.low = std::min(widest.low, slide.maps[map].scale.low);
            widest.high = std::max(widest.high, slide.maps[map].scale.high);
        }
        for (SlideContent& slide : deck)
            slide.maps[map].scale = widest;
    }
    const QList<double>& times = m_plot.lines[0].x;
    // With room for the last time's label.
    const double room = std::max(times.last() - times.first(), 1.0) / 12;
    for (int i = 0; i < std::ssize(deck); ++i) {
        deck[i].plot = m_plot;
        deck[i].plot.x.range = {times.first() - room, times.last() + room};
        deck[i].plot.mark = QPointF(times[i], m_plot.lines[0].y[i]);
    }
    return deck;
}

} // namespace solarflow
