#include "training/TrainingLoop.h"

#include "field/ErrorSums.h"
#include "field/Prefetcher.h"
#include "field/Strings.h"
#include "inference/Predictor.h"
#include "inference/Runtime.h"

#include <numeric>

namespace solarflow {
namespace {

using Kind = RunEvent::Kind;

/// As a share of the MAE. At 10 W/m2 it is the authors' 0.001.
constexpr double leastImprovement = 1e-4;
/// A last level this much worse than the best one is reported as divergence.
constexpr double divergentRatio = 1.1;
constexpr int lossEventsPerRun = 500;

} // namespace

TrainingLoop::TrainingLoop(const RunFolder& folder, const RunPlan& plan, const SampleSource& data,
                           Checkpoint checkpoint, const TrainingContext& context, Journal& journal)
    : m_folder(folder), m_settings(plan.settings), m_data(data), m_context(context),
      m_journal(journal), m_run(std::move(checkpoint)),
      m_batches(plan, data, m_run.learner.average().card(), context.team,
                loadFrozenBases(folder, plan, m_run.learner.average(), data, context.team,
                                context.progress)),
      m_validation(plan.validationSamples(data)),
      m_totalSteps(plan.totalSteps(m_batches.sampleCount())), m_savedStep(m_run.state.step)
{
    tick();
}

void TrainingLoop::run()
{
    try {
        takeSteps();
    } catch (const Cancelled&) {
        save();
        throw;
    }
    save();
}

void TrainingLoop::takeSteps()
{
    RunState& state = m_run.state;
    const int patience = m_settings.integer("patience");
    const int stepsPerEvent = std::clamp(m_totalSteps / lossEventsPerRun, 1, 100);
    Prefetcher<Batch> loader(
        state.step, m_totalSteps, [this](size_t step) { return m_batches.at(int(step)); },
        std::clamp(std::thread::hardware_concurrency() / 2, 2U, 8U));
    std::vector<double> losses;
    while (true) {
        if (isValidationDue())
            validate();
        if (state.step == m_totalSteps || (patience > 0 && state.validationsSinceBest >= patience))
            return;
        if (state.step % m_settings.integer("checkpoint_every") == 0 && state.step != m_savedStep)
            save();

        reportProgress();
        Noise noise = m_batches.noiseAt(state.step);
        losses.push_back(
            m_run.learner.learn(loader.next(), noise, state.step, m_totalSteps, m_context.team));
        ++state.step;
        tick();
        if (state.step % stepsPerEvent == 0) {
            m_journal.log(Kind::Loss, {},
                          {std::reduce(losses.begin(), losses.end()) / double(losses.size())});
            losses.clear();
        }
    }
}

bool TrainingLoop::isValidationDue() const
{
    const RunState& state = m_run.state;
    int interval = m_settings.integer("validate_every");
    if (interval == 0)
        interval = int(std::ceil(double(m_batches.sampleCount()) / m_settings.number("batch")));
    return !m_validation.empty() && state.validatedStep < state.step &&
           (state.step % interval == 0 || state.step == m_totalSteps);
}

std::vector<double> TrainingLoop::validationMaes() const
{
    const Team& team = m_context.team;
    std::vector<size_t> share;
    for (size_t i = team.rank(); i < m_validation.size(); i += team.size())
        share.push_back(m_validation[i]);

    // The absolute errors of each level, and last the count of cells.
    const Predictor predictor(m_run.learner.average(), m_data);
    std::vector<double> sums(predictor.steps().back().level.value() + 2);
    const auto add = [&](size_t, const Sample& sample, const std::vector<Estimates>& all) {
        for (const auto& [label, field] : all.front().levels) {
            const ErrorSums errors = ErrorSums::between(field, sample.reference.value());
            sums[*label.level] += errors.absolute;
            sums.back() += label.level == 0 ? errors.count : 0;
        }
    };
    predictEach({&predictor, 1}, m_data, share, add, [&](const Text&, size_t, size_t) {
        // The shares of a team differ in size, so its processes cannot agree on a stop in here.
        if (team.size() == 1)
            reportProgress();
    });
    predictor.model().runtime().release();
    team.sum(sums);
    std::vector<double> maes(sums.begin(), sums.end() - 1);
    for (double& mae : maes)
        mae /= sums.back();
    return maes;
}

void TrainingLoop::validate()
{
    const std::vector<double> maes = validationMaes();
    RunState& state = m_run.state;
    state.validatedStep = state.step;
    ++state.validationsSinceBest;
    if (maes.back() <
        state.bestMae.value_or(std::numeric_limits<double>::infinity()) * (1 - leastImprovement)) {
        state.bestMae = maes.back();
        state.validationsSinceBest = 0;
        saveModel();
    }
    tick();
    m_journal.log(Kind::Validation, {}, maes);
    if (const auto best = std::ranges::min_element(maes); maes.back() > divergentRatio * *best)
        m_journal.log(
            Kind::Notice,
            Text::tr("Refinement diverges: MAE rises from %1 at level %2 to %3 at the last. "
                     "Try update=anchored, or train with states=unrolled.")
                .arg(formatNumber(*best, 4), best - maes.begin(), formatNumber(maes.back(), 4)));
}

void TrainingLoop::save()
{
    if (m_context.team.isLeader())
        m_run.save(m_folder);
    m_savedStep = m_run.state.step;
    if (!m_run.state.bestMae)
        saveModel();
}

void TrainingLoop::saveModel() const
{
    if (!m_context.team.isLeader())
        return;
    Model model = m_run.learner.average();
    model.card().history.back().steps = m_run.state.step;
    model.card().history.back().validationMae = m_run.state.bestMae;
    model.save(m_folder.modelFile());
}

void TrainingLoop::reportProgress() const
{
    m_context.progress(Text::tr("Training"), m_run.state.step, m_totalSteps);
}

void TrainingLoop::tick()
{
    const auto before = std::exchange(m_lastTick, std::chrono::steady_clock::now());
    m_run.state.seconds += std::chrono::duration<double>(m_lastTick - before).count();
    m_journal.moveTo(m_run.state.step, m_run.state.seconds);
}

} // namespace solarflow
