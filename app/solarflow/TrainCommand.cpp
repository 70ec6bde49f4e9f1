#include "Commands.h"
#include "Terminal.h"

#include "formats/SettingsFile.h"
#include "inference/ModelLibrary.h"
#include "training/Trainer.h"

#include <format>
#include <thread>

namespace solarflow {
namespace {

struct Arguments
{
    std::string dataset;
    Destination destination;
    std::string resume;
    std::vector<std::string> after;
    std::string from;
    std::string split = "train";
    std::string config;
    std::string device;
    /// By key, from each setting's own flag and from --method and --preset.
    SettingValues flags;
    std::vector<std::string> assignments;
};

/// --set wins over a flag, and that over the file.
SettingValues chosenValues(const Arguments& arguments)
{
    SettingValues values = parseAssignments(arguments.assignments);
    values.insert(arguments.flags.begin(), arguments.flags.end());
    if (!arguments.config.empty())
        values.merge(readSettingsFile(arguments.config));
    return values;
}

void create(const Arguments& arguments, const SampleSource& data)
{
    const std::optional<Split> split = parseSplit(arguments.split);
    if (split && split != Split::Train)
        throw Error(Text::tr("A model cannot learn from the %1 split alone. Use train or all.")
                        .arg(arguments.split));
    std::optional<Model> from;
    if (!arguments.from.empty())
        from = openModel(arguments.from, Device());
    const ModelCard* card = from ? &from->card() : nullptr;

    SettingValues values = chosenValues(arguments);
    const auto method = values.extract("method");
    const auto preset = values.extract("preset");
    const std::string usualMethod = card ? card->method : defaultModelName;
    RunPlan plan = planRun(method ? method.mapped() : usualMethod,
                           preset ? parsePreset(preset.mapped()) : nearestPreset(card), card);
    plan.settings.set(values);
    plan.dataset = lastingReference(arguments.dataset);
    plan.usesAllSamples = !split;
    createRun(plan, data, from ? &*from : nullptr, arguments.destination);
}

void train(const Arguments& arguments, const Team& team)
{
    const bool resumes = !arguments.resume.empty();
    if (!resumes && (arguments.dataset.empty() || arguments.destination.path.empty()))
        throw Error(Text::tr("Give a data set and --out RUN, or --resume RUN."));
    TrainingContext context{Device(arguments.device, team.localRank()), team};
    const RunFolder folder(resumes ? std::filesystem::path(arguments.resume)
                                   : arguments.destination.path);
    const auto data =
        openDataset(arguments.dataset.empty() ? folder.readPlan().dataset : arguments.dataset);
    if (!resumes && team.isLeader())
        create(arguments, *data);
    team.any(false);

    Terminal terminal(!team.isLeader());
    terminal.print("Data: " + describeDataset(*data));
    for (const std::string& other : arguments.after)
        context.after.emplace_back(other);
    context.progress = terminal.progress();
    context.listener = [&](const RunEvent& event) {
        if (event.kind != RunEvent::Kind::Loss && event.kind != RunEvent::Kind::Failure)
            terminal.print(event.description().english());
    };
    try {
        continueRun(folder, *data, context);
    } catch (const Cancelled&) {
        terminal.print(std::format("'solarflow train --resume {}' goes on from here.",
                                   folder.path().string()));
        return;
    }
    terminal.print("Wrote " + folder.modelFile().string() + ".");
    for (const Text& caveat : Model::load(folder.modelFile(), {}, Device()).card().caveats())
        terminal.print(caveat.english());
}

void runTrain(const Arguments& arguments)
{
    const Team team = Team::join();
    try {
        train(arguments, team);
    } catch (const std::exception&) {
        // If the leader has failed too, mpirun ends this process before it repeats the message.
        if (!team.isLeader())
            std::this_thread::sleep_for(std::chrono::seconds(5));
        throw;
    }
    team.leave();
}

} // namespace

void addTrainCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "train", "Train a model, or resume a run", runTrain);
    command.add_option("dataset", arguments.dataset,
                       "A data set's folder; with --resume, only if it has moved");
    addDevice(command, arguments.device);
    command.add_option("--after", arguments.after, "Wait while this run is active")
        ->type_name("RUN")
        ->allow_extra_args(false);
    CLI::Option* resume =
        command.add_option("--resume", arguments.resume, "Go on with a run, as it was planned")
            ->option_text("RUN");
    // A text of its own keeps the exclusion out of each option's line of help.
    const auto forNewRuns = [&](CLI::Option* option) {
        return option->excludes(resume)->option_text(option->get_type_name());
    };
    const auto addFlag = [&](const std::string& key, const std::string& help) {
        std::string flag = "--" + key;
        std::ranges::replace(flag, '_', '-');
        const auto store = [&arguments, key](const std::string& value) {
            arguments.flags[key] = value;
        };
        return forNewRuns(
            command.add_option_function<std::string>(flag, store, help)->type_name("VALUE"));
    };
    forNewRuns(addDestination(command, arguments.destination, "the run"));
    addFlag("method", "What to train [solarflowrefiner]");
    addFlag("preset", "compact (our recipe) or paper (the paper to the letter) [compact]");
    forNewRuns(command.add_option("--from", arguments.from, "Start from this model's weights")
                   ->type_name("MODEL"));
    forNewRuns(command.add_option("--split", arguments.split,
                                  "train, or all, which leaves nothing to validate on"));
    forNewRuns(command.add_option("--config", arguments.config, "A TOML file of settings")
                   ->type_name("FILE"));
    forNewRuns(addAssignments(command, arguments.assignments));
    for (const Setting& setting : allRunSettings())
        addFlag(setting.key, setting.help.english())->group("Settings");
}

} // namespace solarflow
