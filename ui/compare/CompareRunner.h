#pragma once

#include "ui/state/BackgroundTask.h"
#include "ui/state/OpenModels.h"
#include "ui/state/Scene.h"

#include <QCache>

namespace solarflow {

/// One model's result on a scene.
struct Contender
{
    QString name;
    /// Its only step is the result. It has none while that is computed, or if `failure` says why.
    Prediction prediction{};
    QString failure{};
    /// For an ensemble.
    std::optional<Measured> mean{};
    std::shared_ptr<const Field> spread{};
    double crps = missing;

    const Measured* result() const
    {
        return prediction.steps.empty() ? nullptr : &prediction.steps.back();
    }
};

/// Runs several models on a scene in the background, and caches their results.
class CompareRunner : public QObject
{
    Q_OBJECT

public:
    CompareRunner(std::string device, QObject* parent);

    void request(const std::shared_ptr<const SampleSource>& data, size_t scene,
                 const std::vector<ModelRequest>& models, const SceneScales& scales);

    /// Null until one has loaded, and after one could not be.
    const std::shared_ptr<const Scene>& scene() const { return m_scene; }
    /// Always of scene(), in the order of the request.
    const std::vector<Contender>& contenders() const { return m_contenders; }

signals:
    void changed();
    void finished();
    void failed(const QString& message);

private:
    /// In the background.
    Contender compute(const ModelRequest& model, const SampleSource& data, const Scene& scene,
                      const BackgroundTask::Request& request);

    std::shared_ptr<const SampleSource> m_data;
    SceneScales m_scales;
    std::shared_ptr<const Scene> m_scene;
    std::vector<Contender> m_contenders;
    QCache<QString, Contender> m_cache;
    OpenModels m_models;
    BackgroundTask m_task{this};
};

} // namespace solarflow
