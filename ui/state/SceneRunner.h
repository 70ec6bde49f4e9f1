#pragma once

#include "ui/state/BackgroundTask.h"
#include "ui/state/OpenModels.h"
#include "ui/state/Scene.h"

#include <QCache>

namespace solarflow {

/// Loads the selected scene and runs the selected model on it, in the background. Finished
/// trajectories are cached, and those of the scenes before and after are computed ahead of time.
class SceneRunner : public QObject
{
    Q_OBJECT

public:
    /// `device` is what Device's constructor takes.
    SceneRunner(const Selection& selection, std::string device, QObject* parent);

    /// Null until a scene has loaded, and after one could not be.
    const std::shared_ptr<const Scene>& scene() const { return m_scene; }
    /// Always of scene(); empty if the model cannot run on it.
    const Prediction& prediction() const { return m_prediction; }
    bool isRunning() const { return m_task.isBusy() && !m_isLookingAhead; }

signals:
    /// There is a new scene or prediction, perhaps with no steps yet.
    void restarted();
    void stepAdded();
    void finished();
    void failed(const QString& message);

private:
    struct Cached
    {
        std::shared_ptr<const Scene> scene;
        Prediction prediction;
    };

    void request();
    void lookAhead();
    /// In the background. A scene that `isShown` appears as its steps come.
    void compute(const SampleSource& data, size_t index, const ModelRequest& model,
                 const SceneScales& scales, bool isShown, const BackgroundTask::Request& request);
    void show(const std::shared_ptr<const Scene>& scene, const Prediction& prediction);

    const Selection& m_selection;

    std::shared_ptr<const Scene> m_scene;
    Prediction m_prediction;
    /// Whether the two above answer the latest request.
    bool m_isCurrent = false;
    bool m_isLookingAhead = false;
    QCache<QString, Cached> m_cache;
    /// Those of the cache.
    SceneScales m_scales;

    OpenModels m_models;
    BackgroundTask m_task{this};
};

} // namespace solarflow
