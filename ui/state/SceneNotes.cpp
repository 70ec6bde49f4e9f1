#include "ui/state/SceneNotes.h"

#include "evaluation/Results.h"
#include "ui/Wording.h"

namespace solarflow {

std::vector<SceneNotes::Warning> SceneNotes::warnings(const Scene* scene,
                                                      std::span<const Prediction> predictions)
{
    const auto any = [&](const auto& holds) {
        return std::ranges::any_of(predictions,
                                   [&](const Prediction& p) { return p.card && holds(p); });
    };
    return {{tr("Simulated scene"),
             tr("This scene comes from SolarFlow's simulator. It was never observed."),
             scene && scene->isSimulated},
            {tr("Model learned from simulated data"),
             tr("Fine-tune it on real data before relying on its numbers."),
             any([](const Prediction& p) { return p.card->learnedFromSimulation(); })},
            {tr("Trained on this scene"),
             tr("The model has seen this day, so its score here flatters it."),
             any(std::mem_fn(&Prediction::wasTrainedOnScene))},
            {tr("Unvalidated"), tr("No samples were held out when this model was trained."),
             any([](const Prediction& p) { return p.card->isUnvalidated(); })},
            {tr("Hours paired differently"),
             tr("The model learned from ERA5 hours that were an hour apart from these."),
             any(std::mem_fn(&Prediction::hasOtherPairing))}};
}

QString SceneNotes::sentences(const Scene& scene, std::span<const Prediction> predictions)
{
    const Site& site = scene.sample.site;
    QStringList notes{tr("%1, %2.").arg(QString::fromStdString(site.name),
                                        sceneTimeText(scene.info, site.grid.isGeographic))};
    if (scene.isSimulated)
        notes << tr("This scene is simulated.");
    if (predictions.size() == 1 && predictions.front().card)
        notes << tr("Model %1, seed %2.")
                     .arg(predictions.front().model, QString::number(predictions.front().seed));
    std::vector<ModelCaveats> caveats;
    for (const Prediction& prediction : predictions) {
        caveats.emplace_back(prediction.model.toStdString(), prediction.caveats);
        if (prediction.wasTrainedOnScene)
            caveats.back().second.push_back(Text::tr("Trained on this scene (†)."));
    }
    for (const Text& note : gathered(caveats))
        notes << translated(note);
    return notes.join(' ');
}

} // namespace solarflow
