#include "ui/state/SceneRunner.h"

#include "inference/ModelLibrary.h"
#include "inference/Predictor.h"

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
    : QObject(parent), m_selection(selection), m_device(std::move(device)), m_cache(cacheBytes)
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
    const ModelChoice choice = m_selection.models()[m_selection.model()];
    const PredictionOptions options{uint64_t(m_selection.seed()), m_selection.overrides(),
                                    m_selection.ignoresPairing()};
    QString key = QString("%1 %2 %3 %4")
                      .arg(m_selection.scene())
                      .arg(choice.id)
                      .arg(options.seed)
                      .arg(int(options.ignorePairing));
    for (const auto& [name, value] : options.overrides)
        key += QString(" %1=%2").arg(name.c_str(), value.c_str());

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
            predictor.emplace(modelFor(choice), *data, options);
        } catch (const std::exception& failure) {
            // The scene is still worth seeing beside the reason.
            const Prediction none{.hasOtherPairing =
                                      dynamic_cast<const PairingMismatch*>(&failure) != nullptr};
            request.post([=, this] { show(scene, none); });
            throw;
        }
        const auto card = std::make_shared<ModelCard>(predictor->model().card());
        card->settings = predictor->settings();
        const Prediction empty{predictor->steps(),
                               {},
                               card,
                               card->hasLearned(data->description(), scene->info),
                               !card->hasPairingOf(data->description())};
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

const Model& SceneRunner::modelFor(const ModelChoice& choice)
{
    if (m_modelId != choice.id) {
        m_model = openModel(choice.reference, Device(m_device));
        m_modelId = choice.id;
    }
    return *m_model;
}

} // namespace solarflow
