#include "training/Trainer.h"

#include "field/ErrorSums.h"
#include "field/Prefetcher.h"
#include "field/Strings.h"
#include "inference/Predictor.h"
#include "training/Checkpoint.h"
#include "training/NewModel.h"
#include "training/TrainingBatches.h"

#include <numeric>

namespace solarflow {
namespace {

using Clock = std::chrono::steady_clock;
using Kind = RunEvent::Kind;
using Listener = std::function<void(const RunEvent&)>;

/// In the target's units, as in the authors' code.
constexpr double leastImprovement = 0.001;
/// A last level this much worse than the best one is reported as divergence.
constexpr double divergentRatio = 1.1;
constexpr int lossEventsPerRun = 500;

class TrainingLoop
{
public:
    TrainingLoop(const RunFolder& folder, const RunPlan& plan, const SampleSource& data,
                 Checkpoint checkpoint, const Listener& listener, const Progress& progress)
        : m_folder(folder), m_settings(plan.settings), m_data(data), m_listener(listener),
          m_progress(progress), m_run(std::move(checkpoint)),
          m_batches(plan, data, m_run.learner.average().card()),
          m_validation(plan.validationSamples(data)),
          m_totalSteps(plan.totalSteps(m_batches.sampleCount())), m_savedStep(m_run.state.step)
    {
    }

    void log(Kind kind, std::vector<double> values = {}, const Text& message = {})
    {
        tick();
        const RunEvent event{kind,
                             m_run.state.step,
                             m_totalSteps,
                             m_run.state.seconds,
                             std::move(values),
                             message.english()};
        appendToLog(m_folder.logFile(), event);
        m_listener(event);
    }

    void run()
    {
        Kind end = Kind::Finish;
        try {
            train();
        } catch (const Cancelled&) {
            end = Kind::Stop;
        }
        if (!m_run.state.bestMae)
            saveModel();
        saveCheckpoint();
        log(end);
        if (end == Kind::Stop)
            throw Cancelled();
    }

private:
    void train()
    {
        RunState& state = m_run.state;
        const int patience = m_settings.integer("patience");
        const int stepsPerEvent = std::clamp(m_totalSteps / lossEventsPerRun, 1, 100);
        Prefetcher<Batch> loader(
            state.step, m_totalSteps, [this](size_t step) { return m_batches.at(int(step)); },
            std::max(2U, std::thread::hardware_concurrency() / 2));
        std::vector<double> losses;
        while (true) {
            if (isValidationDue())
                validate();
            if (state.step == m_totalSteps ||
                (patience > 0 && state.validationsSinceBest >= patience))
                return;
            if (state.step % m_settings.integer("checkpoint_every") == 0 &&
                state.step != m_savedStep)
                saveCheckpoint();

            reportProgress();
            Noise noise = m_batches.noiseAt(state.step);
            losses.push_back(m_run.learner.learn(loader.next(), noise, state.step, m_totalSteps));
            ++state.step;
            if (state.step % stepsPerEvent == 0) {
                log(Kind::Loss,
                    {std::reduce(losses.begin(), losses.end()) / double(losses.size())});
                losses.clear();
            }
        }
    }

    bool isValidationDue() const
    {
        const RunState& state = m_run.state;
        int interval = m_settings.integer("validate_every");
        if (interval == 0)
            interval = int(std::ceil(double(m_batches.sampleCount()) / m_settings.number("batch")));
        return !m_validation.empty() && state.validatedStep < state.step &&
               (state.step % interval == 0 || state.step == m_totalSteps);
    }

    void validate()
    {
        const Predictor predictor(m_run.learner.average(), m_data);
        std::vector<ErrorSums> sums;
        const auto add = [&](size_t, const Sample& sample, const std::vector<Trajectory>& levels) {
            sums.resize(levels.front().size());
            for (size_t k = 0; k < sums.size(); ++k)
                sums[k] += ErrorSums::between(levels.front()[k].field, sample.reference.value());
        };
        predictEach({&predictor, 1}, m_data, m_validation, add,
                    [this](const Text&, size_t, size_t) { reportProgress(); });
        std::vector<double> maes(sums.size());
        std::ranges::transform(sums, maes.begin(), &ErrorSums::mae);

        RunState& state = m_run.state;
        state.validatedStep = state.step;
        ++state.validationsSinceBest;
        if (maes.back() <
            state.bestMae.value_or(std::numeric_limits<double>::infinity()) - leastImprovement) {
            state.bestMae = maes.back();
            state.validationsSinceBest = 0;
            saveModel();
        }
        log(Kind::Validation, maes);
        if (const auto best = std::ranges::min_element(maes); maes.back() > divergentRatio * *best)
            log(Kind::Notice, {},
                Text::tr("Refinement diverges: MAE rises from %1 at level %2 to %3 at the last. "
                         "Try update=anchored, or train with states=unrolled.")
                    .arg(formatNumber(*best, 4), best - maes.begin(),
                         formatNumber(maes.back(), 4)));
    }

    void saveModel() const
    {
        Model model = m_run.learner.average();
        model.card().history.back().steps = m_run.state.step;
        model.card().history.back().validationMae = m_run.state.bestMae;
        model.save(m_folder.modelFile());
    }

    void saveCheckpoint()
    {
        tick();
        m_run.save(m_folder);
        m_savedStep = m_run.state.step;
    }

    void reportProgress() const
    {
        m_progress(Text::tr("Training"), m_run.state.step, m_totalSteps);
    }

    void tick()
    {
        const Clock::time_point before = std::exchange(m_lastTick, Clock::now());
        m_run.state.seconds += std::chrono::duration<double>(m_lastTick - before).count();
    }

    const RunFolder& m_folder;
    const Settings& m_settings;
    const SampleSource& m_data;
    const Listener& m_listener;
    const Progress& m_progress;
    Checkpoint m_run;
    TrainingBatches m_batches;
    std::vector<size_t> m_validation;
    int m_totalSteps;
    int m_savedStep;
    Clock::time_point m_lastTick = Clock::now();
};

} // namespace

void createRun(RunPlan plan, const SampleSource& data, const Model* from,
               const Destination& destination, const Progress& progress)
{
    StagedFolder staged(destination, RunFolder::ownNames);
    const RunFolder replaced(destination.path);
    const auto lock = replaced.exists() ? replaced.lock() : nullptr;

    plan.fingerprint = fingerprintOf(data);
    const RunFolder folder(staged.path());
    Checkpoint{Learner(newModel(plan, data, from, progress), plan.settings, Device())}.save(folder);
    folder.writePlan(plan);
    staged.commit();
}

void continueRun(const RunFolder& folder, const SampleSource& data, const Device& device,
                 const Listener& listener, const Progress& progress)
{
    const RunPlan plan = folder.readPlan();
    if (plan.fingerprint != fingerprintOf(data))
        throw Error(Text::tr("%1 does not hold the samples that the run %2 began with. Give that "
                             "data set, or start a new run --from this one.")
                        .arg(data.name(), folder.path()));
    const auto lock = folder.lock();

    std::vector<Text> notices;
    const auto note = [&](const Text& notice) { notices.push_back(notice); };
    TrainingLoop loop(folder, plan, data,
                      Checkpoint::loadLatest(folder, plan.settings, device, note), listener,
                      progress);
    loop.log(Kind::Start, {}, Text::verbatim(device.name()));
    for (const Text& notice : notices)
        loop.log(Kind::Notice, {}, notice);
    try {
        loop.run();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        loop.log(Kind::Failure, {}, describe(failure));
        throw;
    }
}

} // namespace solarflow
