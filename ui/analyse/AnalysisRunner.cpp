#include "ui/analyse/AnalysisRunner.h"

#include "dataset/OpenDataset.h"
#include "formats/PublishedWeights.h"
#include "ui/Wording.h"

namespace solarflow {
namespace {

/// Returns what failed. The two scores are independent, so one is no reason to go without the
/// other.
QStringList fetchWeights(const std::filesystem::path& folder, const Progress& progress)
{
    QStringList failures;
    for (const PublishedFile& file : {vggFile, lpipsFile, standardInceptionFile}) {
        try {
            fetch(file, folder, progress);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            failures << translated(error.text());
        }
    }
    return failures;
}

} // namespace

AnalysisRunner::AnalysisRunner(std::string device, QObject* parent)
    : QObject(parent), m_models(std::move(device))
{
    connect(&m_task, &BackgroundTask::finished, this, &AnalysisRunner::finished);
    connect(&m_task, &BackgroundTask::failed, this, &AnalysisRunner::failed);
}

void AnalysisRunner::start(const Job& job, bool fetches)
{
    emit resultsChanged(nullptr);
    emit progressed(tr("Scoring"), 0, 0);
    m_task.start([=, this](const BackgroundTask::Request& request) { run(job, fetches, request); });
}

void AnalysisRunner::run(const Job& job, bool fetches, const BackgroundTask::Request& request)
{
    const Progress progress =
        request.progress([this](const QString& activity, size_t done, size_t total) {
            emit progressed(activity, int(done), int(total));
        });
    const auto deliver = [&](Results results) {
        request.post([this, shared = std::make_shared<const Results>(std::move(results))] {
            emit resultsChanged(shared);
        });
    };
    QStringList notices = fetches ? fetchWeights(*job.weights, progress) : QStringList();
    EvaluationOptions options{job.split, {}, deliver, stationsOf(*job.data)};
    const auto isWhole = [](const Perception& perception) {
        return perception.hasLpips() && perception.hasInception();
    };
    if (job.weights) {
        Perception& kept = m_perceptions[*job.weights];
        if (!isWhole(kept))
            kept = Perception(*job.weights, m_models.device());
        options.perception = kept;
    }
    const bool lacksWeights = job.weights && !isWhole(options.perception);
    if (lacksWeights)
        notices << tr("%1 lacks the pretrained weights for %2, which come from their publishers "
                      "(up to 650 MB).")
                       .arg(QString::fromStdString(*job.weights),
                            options.perception.hasLpips()       ? tr("FID")
                            : options.perception.hasInception() ? tr("LPIPS")
                                                                : tr("LPIPS and FID"));

    std::vector<Predictor> predictors;
    for (const ModelRequest& model : job.models) {
        try {
            predictors.push_back(m_models.predictorFor(model, *job.data));
        } catch (const Error& error) {
            if (predictors.empty())
                throw;
            notices << translated(error.text());
        }
    }
    request.post([=, this] { emit noticed(notices.join('\n'), lacksWeights); });
    deliver(evaluate(predictors, job.data, options, progress));
}

} // namespace solarflow
