#include "training/Trainer.h"

#include "training/NewModel.h"
#include "training/TrainingLoop.h"
#include "training/Waiting.h"

namespace solarflow {
namespace {

using Kind = RunEvent::Kind;

/// The same, but with a `progress` that throws Cancelled in every process at once.
TrainingContext withSharedStop(const RunFolder& folder, TrainingContext context)
{
    context.progress = [folder, team = context.team, report = context.progress](
                           const Text& activity, size_t done, size_t total) {
        bool stops = team.isLeader() && folder.isAskedToStop();
        try {
            report(activity, done, total);
        } catch (const Cancelled&) {
            stops = true;
        }
        if (team.any(stops))
            throw Cancelled();
    };
    return context;
}

/// The model that the run was given to start from, or the generator that it trains for itself.
std::optional<Model> startingModel(const RunFolder& folder, const RunPlan& plan,
                                   const SampleSource& data, TrainingContext context,
                                   Journal& journal)
{
    if (std::filesystem::exists(folder.startFile()))
        return Model::load(folder.startFile(), folder.startFile(), Device());
    const std::optional<RunPlan> generatorPlan = plan.generatorPlan();
    if (!generatorPlan)
        return std::nullopt;

    journal.log(Kind::Notice,
                Text::tr("Training a generator first, as %1.").arg(folder.generatorRun().path()));
    const RunFolder generator = folder.generatorRun();
    if (context.team.isLeader() && !generator.exists())
        createRun(*generatorPlan, data, nullptr, {generator.path()});
    context.team.any(false);
    context.after.clear();
    continueRun(generator, data, context);
    return Model::load(generator.modelFile(), generator.path(), Device());
}

void saveFirstCheckpoint(const RunFolder& folder, const RunPlan& plan, const SampleSource& data,
                         const TrainingContext& context, Journal& journal)
{
    const std::optional<Model> from = startingModel(folder, plan, data, context, journal);
    const Model model = newModel(plan, data, from ? &*from : nullptr, context.progress);
    if (context.team.isLeader())
        Checkpoint{Learner(model, plan.settings, Device())}.save(folder);
    context.team.any(false);
}

void train(const RunFolder& folder, const RunPlan& plan, const SampleSource& data,
           const TrainingContext& context, Journal& journal)
{
    waitForTurn(context, [&] { journal.log(Kind::Queue); });
    journal.log(Kind::Prepare);
    // A run that has learned and then lost its checkpoints must not begin again unnoticed.
    if (context.team.any(folder.checkpoints().empty() && journal.step() == 0))
        saveFirstCheckpoint(folder, plan, data, context, journal);

    std::vector<Text> notices;
    Checkpoint checkpoint =
        Checkpoint::loadLatest(folder, plan.settings, context.device,
                               [&](const Text& notice) { notices.push_back(notice); });
    TrainingLoop loop(folder, plan, data, std::move(checkpoint), context, journal);
    const int processes = context.team.size();
    journal.log(Kind::Start, processes == 1 ? Text::tr("Training on %1.").arg(context.device.name())
                                            : Text::tr("Training in %1 processes, the first on %2.")
                                                  .arg(processes, context.device.name()));
    for (const Text& notice : notices)
        journal.log(Kind::Notice, notice);
    loop.run();
}

} // namespace

void createRun(RunPlan plan, const SampleSource& data, const Model* from,
               const Destination& destination)
{
    StagedFolder staged(destination, RunFolder::ownNames);
    const RunFolder replaced(destination.path);
    const auto lock = replaced.exists() ? replaced.lock() : nullptr;

    // A trial on a few samples finds what is wrong with the plan before anything is kept.
    newModel(plan, data, from, ignoreProgress, trialSamples);
    plan.fingerprint = fingerprintOf(data);
    const RunFolder folder(staged.path());
    if (from)
        from->save(folder.startFile());
    folder.writePlan(plan);
    staged.commit();
}

void continueRun(const RunFolder& folder, const SampleSource& data, const TrainingContext& context)
{
    const RunPlan plan = folder.readPlan();
    if (plan.fingerprint != fingerprintOf(data))
        throw Error(Text::tr("%1 does not hold the samples that the run %2 began with. Give that "
                             "data set, or start a new run --from this one.")
                        .arg(data.name(), folder.path()));
    if (plan.settings.integer("batch") < context.team.size())
        throw Error(
            Text::tr("A batch of %1 cannot be shared among %2 processes. Use fewer of them.")
                .arg(plan.settings.integer("batch"), context.team.size()));
    const auto lock = context.team.isLeader() ? folder.lock() : nullptr;

    Journal journal(folder, context, plan.totalSteps(plan.trainingSamples(data).size()));
    try {
        train(folder, plan, data, withSharedStop(folder, context), journal);
        journal.log(Kind::Finish);
        context.team.any(false);
    } catch (const Cancelled&) {
        journal.log(Kind::Stop);
        throw;
    } catch (const std::exception& failure) {
        try {
            journal.log(Kind::Failure, describe(failure));
        } catch (const std::filesystem::filesystem_error&) { // NOLINT(bugprone-empty-catch)
            // On a full disk the first failure is the one to report.
        }
        throw;
    }
}

} // namespace solarflow
