#pragma once

#include "evaluation/Evaluation.h"
#include "ui/state/BackgroundTask.h"
#include "ui/state/OpenModels.h"

namespace solarflow {

/// Evaluates models in the background, with the engine and the cache of `solarflow evaluate`.
class AnalysisRunner : public QObject
{
    Q_OBJECT

public:
    struct Job
    {
        std::shared_ptr<const SampleSource> data;
        std::vector<ModelRequest> models;
        std::optional<Split> split;
        /// Where the weights for LPIPS and FID are, if those are wanted.
        std::optional<std::filesystem::path> weights;

        bool operator==(const Job&) const = default;
    };

    AnalysisRunner(std::string device, QObject* parent);

    /// With `fetches`, it first downloads the weights that the job's folder lacks.
    void start(const Job& job, bool fetches = false);
    void stop() { m_task.cancel(); }

signals:
    /// Several times while they grow. Null when there is a new job.
    void resultsChanged(const std::shared_ptr<const solarflow::Results>& results);
    /// `total` is 0 while it is unknown.
    void progressed(const QString& activity, int done, int total);
    /// Which models were left out, or which weights could not be had, and why.
    void noticed(const QString& notice, bool lacksWeights);
    void finished();
    void failed(const QString& message);

private:
    /// In the background.
    void run(const Job& job, bool fetches, const BackgroundTask::Request& request);

    // These belong to the task's thread.
    OpenModels m_models;
    std::map<std::filesystem::path, Perception> m_perceptions;
    BackgroundTask m_task{this};
};

} // namespace solarflow
