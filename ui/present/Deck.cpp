#include "ui/present/Deck.h"

#include "ui/maps/SitePlace.h"
#include "ui/present/DaySlides.h"
#include "ui/present/StepSlides.h"

namespace solarflow {

DeckRequest::DeckRequest(const Selection& selection, const QString& slide)
    : data(selection.data()), kind(Kind(choiceIndex("slide", slide))),
      scenes(kind == Kind::TimeLapse ? scenesOfDay(*data, selection.scene())
                                     : std::vector{selection.scene()}),
      model(selection.comparedModels().front()), scales(selection.scales()),
      showsReference(selection.option("beside") == "reference")
{
}

size_t DeckRequest::positionOf(const Selection& selection) const
{
    return kind == Kind::TimeLapse ? selection.scene() - scenes.front() : selection.step();
}

std::vector<size_t> scenesOfDay(const SampleSource& data, size_t scene)
{
    constexpr size_t most = 240;
    const std::vector<SampleInfo>& all = data.samples();
    const Site& site = data.description().sites[all[scene].site];
    const std::chrono::minutes ahead(
        site.grid.isGeographic ? std::lround(4 * std::remainder(placeOf(site).second, 360)) : 0);
    const auto dayOf = [ahead](const SampleInfo& info) {
        return std::pair(info.site,
                         std::chrono::floor<std::chrono::days>(info.interval.middle() + ahead));
    };
    const auto day = std::ranges::equal_range(all, dayOf(all[scene]), {}, dayOf);
    const size_t start = day.begin() - all.begin();
    const size_t first = start + (scene - start) / most * most;
    std::vector<size_t> scenes(std::min(most, start + day.size() - first));
    std::ranges::iota(scenes, first);
    return scenes;
}

Deck makeDeck(const DeckRequest& request, OpenModels& models, const Progress& progress)
{
    const SampleSource& data = *request.data;
    const Predictor predictor = models.predictorFor(request.model, data);
    const Text activity = Text::tr("Running the model");
    if (request.kind == DeckRequest::Kind::TimeLapse) {
        DaySlides day(request);
        for (size_t i = 0; i < request.scenes.size(); ++i) {
            const Scene scene(data, request.scenes[i], request.scales);
            const auto check = [&] { progress(activity, i, request.scenes.size()); };
            Prediction prediction = Prediction::begunBy(predictor, data, scene.info);
            prediction.add(scene, predictor.estimate({&scene.sample, 1}, check).front().result());
            day.add(scene, prediction);
        }
        return day.deck();
    }
    const Scene scene(data, request.scenes.front(), request.scales);
    Prediction prediction = Prediction::begunBy(predictor, data, scene.info);
    predictor.stream(
        scene.sample, [&](Step step) { prediction.add(scene, std::move(step.field)); },
        [&] { progress(activity, prediction.steps.size(), prediction.labels.size()); });
    return StepSlides(request, scene, prediction).deck();
}

} // namespace solarflow
