#include "Commands.h"
#include "Terminal.h"

#include "dataset/simulation/SimulatedSkies.h"
#include "formats/SettingsFile.h"
#include "inference/ModelLibrary.h"
#include "training/Trainer.h"

#include <format>

namespace solarflow {
namespace {

struct Arguments
{
    std::string dataset;
    Destination destination;
    std::string resume;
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

/// A name for the data set that stays good in another working folder.
std::string lastingName(const std::string& dataset)
{
    return SimulatedSkies::fromName(dataset) ? dataset
                                             : std::filesystem::canonical(dataset).string();
}

void create(const Arguments& arguments, const SampleSource& data, Terminal& terminal)
{
    const std::optional<Split> split = parseSplit(arguments.split);
    if (split && split != Split::Train)
        throw Error(Text::tr("A model cannot learn from the %1 split alone. Use train or all.")
                        .arg(arguments.split));
    std::optional<Model> from;
    if (!arguments.from.empty())
        from = openModel(arguments.from, Device());

    SettingValues values = chosenValues(arguments);
    const auto take = [&values](const std::string& key, const std::string& fallback) {
        const auto entry = values.extract(key);
        return entry ? entry.mapped() : fallback;
    };
    RunPlan plan = planRun(take("method", from ? from->card().method : defaultModelName),
                           parsePreset(take("preset", "compact")), from ? &from->card() : nullptr);
    plan.settings.set(values);
    plan.dataset = lastingName(arguments.dataset);
    plan.usesAllSamples = !split;
    createRun(plan, data, from ? &*from : nullptr, arguments.destination, terminal.progress());
}

void report(const RunEvent& event, Terminal& terminal)
{
    std::string line = std::format("Step {} of {}: ", event.step, event.totalSteps);
    if (event.kind == RunEvent::Kind::Start) {
        terminal.print(line + "training on " + event.message);
    } else if (event.kind == RunEvent::Kind::Notice) {
        terminal.print(line + event.message);
    } else if (event.kind == RunEvent::Kind::Validation) {
        line += "validation MAE by level";
        for (const double mae : event.values)
            line += std::format(" {:.2f}", mae);
        terminal.print(line);
    }
}

void runTrain(const Arguments& arguments)
{
    const bool resumes = !arguments.resume.empty();
    if (!resumes && (arguments.dataset.empty() || arguments.destination.path.empty()))
        throw Error(Text::tr("Give a data set and --out RUN, or --resume RUN."));
    const Device device(arguments.device);
    const RunFolder folder(resumes ? std::filesystem::path(arguments.resume)
                                   : arguments.destination.path);
    const auto data =
        openDataset(arguments.dataset.empty() ? folder.readPlan().dataset : arguments.dataset);

    Terminal terminal;
    if (!resumes)
        create(arguments, *data, terminal);
    terminal.print("Data: " + describeDataset(*data));
    try {
        continueRun(
            folder, *data, device, [&](const RunEvent& event) { report(event, terminal); },
            terminal.progress());
    } catch (const Cancelled&) {
        throw Error(Text::tr("Stopped and saved. 'solarflow train --resume %1' goes on.")
                        .arg(folder.path()));
    }
    terminal.print("Wrote " + folder.modelFile().string() + ".");
    for (const Text& caveat : Model::load(folder.modelFile(), {}, Device()).card().caveats())
        terminal.print(caveat.english());
}

} // namespace

void addTrainCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "train", "Train a model, or resume a run", runTrain);
    command.add_option("dataset", arguments.dataset,
                       "A data set's folder; with --resume, only if it has moved");
    addDevice(command, arguments.device);
    CLI::Option* resume =
        command.add_option("--resume", arguments.resume, "Go on with a run")->type_name("RUN");
    const auto addFlag = [&](const std::string& key, const std::string& help) {
        std::string flag = "--" + key;
        std::ranges::replace(flag, '_', '-');
        const auto store = [&arguments, key](const std::string& value) {
            arguments.flags[key] = value;
        };
        return command.add_option_function<std::string>(flag, store, help)
            ->type_name("VALUE")
            ->excludes(resume);
    };
    resume->excludes(addDestination(command, arguments.destination, "the run"));
    addFlag("method", "What to train [solarflowrefiner]");
    addFlag("preset", "compact (our recipe) or paper (the paper to the letter) [compact]");
    resume->excludes(
        command.add_option("--from", arguments.from, "Start from this model's weights")
            ->type_name("MODEL"));
    resume->excludes(command.add_option("--split", arguments.split,
                                        "train, or all, which leaves nothing to validate on"));
    resume->excludes(command.add_option("--config", arguments.config, "A TOML file of settings")
                         ->type_name("FILE"));
    resume->excludes(addAssignments(command, arguments.assignments));
    for (const Setting& setting : allRunSettings())
        addFlag(setting.key, setting.help.english())->group("Settings");
}

} // namespace solarflow
