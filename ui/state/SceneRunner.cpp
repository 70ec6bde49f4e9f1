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
    connect(&m_task, &BackgroundTask::finished, this, [this] {
        if (m_isLookingAhead)
            return;
        emit finished();
        lookAhead();
    });
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& message) {
        // A neighbour's failure is told when the user gets there.
        if (m_isLookingAhead)
            return;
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
    if (std::exchange(m_scales, m_selection.scales()) != m_selection.scales())
        m_cache.clear();
    m_task.cancel();
    m_isLookingAhead = false;
    if (const Cached* cached = m_cache.object(model.keyFor(m_selection.scene()))) {
        show(cached->scene, cached->prediction);
        emit finished();
        lookAhead();
        return;
    }
    m_isCurrent = false;
    m_task.start([=, this, data = m_selection.data(), scales = m_scales,
                  index = m_selection.scene()](const BackgroundTask::Request& request) {
        compute(*data, index, model, scales, true, request);
    });
}

void SceneRunner::lookAhead()
{
    // Three scenes must fit into the cache with room to spare.
    if (!m_prediction.isComplete() || bytesOf(*m_scene, m_prediction) > cacheBytes / 8)
        return;
    const ModelRequest model = m_selection.comparedModels().front();
    std::vector<size_t> neighbours{m_selection.scene() + 1, m_selection.scene() - 1};
    std::erase_if(neighbours, [&](size_t index) {
        return index >= m_selection.data()->samples().size() ||
               m_cache.contains(model.keyFor(index));
    });
    m_isLookingAhead = true;
    m_task.start([=, this, data = m_selection.data(),
                  scales = m_scales](const BackgroundTask::Request& request) {
        for (const size_t index : neighbours)
            compute(*data, index, model, scales, false, request);
    });
}

void SceneRunner::compute(const SampleSource& data, size_t index, const ModelRequest& model,
                          const SceneScales& scales, bool isShown,
                          const BackgroundTask::Request& request)
{
    const auto display = [&](const std::function<void()>& delivery) {
        if (isShown)
            request.post(delivery);
    };
    const auto scene = std::make_shared<const Scene>(data, index, scales);
    std::optional<Predictor> predictor;
    try {
        predictor = m_models.predictorFor(model, data);
    } catch (const std::exception& failure) {
        // The scene is still worth seeing beside the reason.
        const Prediction none{.hasOtherPairing =
                                  dynamic_cast<const PairingMismatch*>(&failure) != nullptr};
        display([=, this] { show(scene, none); });
        throw;
    }
    Prediction prediction = Prediction::begunBy(*predictor, data, scene->info);
    display([=, this] { show(scene, prediction); });

    const auto add = [&](Step step) {
        prediction.add(*scene, std::move(step.field));
        display([this, measured = prediction.steps.back()] {
            m_prediction.steps.push_back(measured);
            emit stepAdded();
        });
    };
    predictor->stream(scene->sample, add, [&] { request.check(); });
    request.post([=, this] {
        m_cache.insert(model.keyFor(index), new Cached{scene, prediction},
                       bytesOf(*scene, prediction));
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
