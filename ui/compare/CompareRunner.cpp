#include "ui/compare/CompareRunner.h"

#include "evaluation/Scores.h"
#include "inference/Ensemble.h"
#include "ui/Wording.h"

namespace solarflow {
namespace {

constexpr qsizetype cacheBytes = 256 << 20;

} // namespace

CompareRunner::CompareRunner(std::string device, QObject* parent)
    : QObject(parent), m_cache(cacheBytes), m_models(std::move(device))
{
    connect(&m_task, &BackgroundTask::finished, this, &CompareRunner::finished);
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& message) {
        m_scene.reset();
        emit changed();
        emit failed(message);
    });
}

void CompareRunner::request(const std::shared_ptr<const SampleSource>& data, size_t scene,
                            const std::vector<ModelRequest>& models, const SceneScales& scales)
{
    if (m_data != data || m_scales != scales)
        m_cache.clear();
    m_data = data;
    m_scales = scales;
    std::vector<Contender> known;
    for (const ModelRequest& model : models) {
        const Contender* cached = m_cache.object(model.keyFor(scene));
        known.push_back(cached ? *cached : Contender{model.choice.name});
    }
    m_task.start([=, this](const BackgroundTask::Request& request) {
        const auto loaded = std::make_shared<const Scene>(*data, scene, scales);
        request.post([=, this] {
            m_scene = loaded;
            m_contenders = known;
            emit changed();
        });
        for (size_t i = 0; i < models.size(); ++i)
            if (!known[i].result())
                request.post([=, this, contender = compute(models[i], *data, *loaded, request)] {
                    m_contenders[i] = contender;
                    m_cache.insert(models[i].keyFor(scene), new Contender(contender),
                                   4 * qsizetype(loaded->sample.baseline.values().size_bytes()));
                    emit changed();
                });
    });
}

Contender CompareRunner::compute(const ModelRequest& model, const SampleSource& data,
                                 const Scene& scene, const BackgroundTask::Request& request)
{
    Contender contender{model.choice.name};
    try {
        const Predictor predictor = m_models.predictorFor(model, data);
        const Estimates estimates =
            predictor.estimate({&scene.sample, 1}, [&] { request.check(); }).front();
        contender.prediction = Prediction::begunBy(predictor, data, scene.info);
        contender.prediction.steps = {scene.measure(estimates.result())};
        if (!estimates.members.empty()) {
            auto [mean, spread] = momentsOf(estimates.members);
            contender.mean = scene.measure(std::move(mean));
            contender.spread = std::make_shared<Field>(std::move(spread));
            if (scene.sample.reference) {
                const auto sums = EnsembleSums::between(estimates.members, *scene.sample.reference);
                contender.crps = sums.crps / sums.mean.count;
            }
        }
    } catch (const Error& error) {
        contender.failure = translated(error.text());
    }
    return contender;
}

} // namespace solarflow
