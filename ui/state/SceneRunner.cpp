#include "ui/state/SceneRunner.h"

namespace solarflow {
namespace {

constexpr qsizetype cacheBytes = 512 << 20;

qsizetype bytesOf(const Scene& scene, const Prediction& prediction)
{
    const size_t fields = 2 * (prediction.steps.size() + scene.channels.size() + 3);
    return qsizetype(fields * scene.sample.baseline.values().size_bytes());
}

} // namespace

SceneRunner::SceneRunner(const Selection& selection, std::string device, QObject* parent)
    : QObject(parent), m_selection(selection), m_cache(cacheBytes), m_models(std::move(device))
{
    connect(&selection, &Selection::dataChanged, this, [this] { m_cache.clear(); });
    connect(&selection, &Selection::predictionChanged, this, &SceneRunner::request);
    connect(&m_task, &BackgroundTask::finished, this, &SceneRunner::finished);
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& message) {
        if (!m_isCurrent)
            show(nullptr, {});
        emit failed(message);
    });
}

void SceneRunner::request()
{
    if (!m_selection.data() || m_selection.model() < 0)
        return;
    const ModelRequest model = m_selection.comparedModels().front();
    const QString key = model.keyFor(m_selection.scene());

    if (const Cached* cached = m_cache.object(key)) {
        m_task.cancel();
        show(cached->scene, cached->prediction);
        emit finished();
        return;
    }
    m_isCurrent = false;
    m_task.start([=, this, data = m_selection.data(),
                  index = m_selection.scene()](const BackgroundTask::Request& request) {
        const auto scene = std::make_shared<const Scene>(*data, index);
        std::optional<Predictor> predictor;
        try {
            predictor = m_models.predictorFor(model, *data);
        } catch (const std::exception& failure) {
            // The scene is still worth seeing beside the reason.
            const Prediction none{.hasOtherPairing =
                                      dynamic_cast<const PairingMismatch*>(&failure) != nullptr};
            request.post([=, this] { show(scene, none); });
            throw;
        }
        const Prediction empty = Prediction::begunBy(*predictor, *data, scene->info);
        request.post([=, this] { show(scene, empty); });

        auto before = scene->baseline.field;
        predictor->stream(scene->sample, [&](Step step) {
            Measured measured = scene->measure(std::move(step.field));
            measured.meanChange = ErrorSums::between(*measured.field, *before).mae();
            before = measured.field;
            request.post([this, measured] {
                m_prediction.steps.push_back(measured);
                emit stepAdded();
            });
        });
        request.post([=, this] {
            m_cache.insert(key, new Cached{scene, m_prediction}, bytesOf(*scene, m_prediction));
        });
    });
}

void SceneRunner::show(const std::shared_ptr<const Scene>& scene, const Prediction& prediction)
{
    m_scene = scene;
    m_prediction = prediction;
    m_isCurrent = true;
    emit restarted();
}

} // namespace solarflow
