#include "EvaluateCommand.h"
#include "Terminal.h"

#include "dataset/DatasetWriter.h"
#include "field/Strings.h"
#include "training/Study.h"

#include <format>
#include <print>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

struct Arguments
{
    std::string study;
    fs::path folder;
    std::string preset = "compact";
    std::string data;
    std::vector<std::string> transfer;
    std::optional<double> minutes;
    std::vector<std::string> after;
    EvaluateArguments evaluation;
};

Study studyOf(const Arguments& arguments)
{
    Study study = Study::read(arguments.study, parsePreset(arguments.preset));
    if (!arguments.data.empty())
        study.data = lastingReference(arguments.data);
    if (study.data.empty())
        throw Error(Text::tr("The study %1 needs a data set to learn from. Give one with --data.")
                        .arg(arguments.study));
    if (!arguments.transfer.empty())
        study.transfer = arguments.transfer;
    study.minutes = arguments.minutes.value_or(study.minutes);
    return study;
}

/// Simulating a scene anew for each step would take longer than learning from it.
void storeIfSimulated([[maybe_unused]] std::string& data, [[maybe_unused]] const fs::path& folder)
{
#ifndef SOLARFLOW_TORCH_ONLY
    if (!isSimulatedName(data))
        return;
    const auto source = openDataset(data);
    data = source->name();
    std::ranges::replace(data, ':', '-');
    data = lastingReference(folder / "data" / data);
    Terminal terminal;
    if (!fs::exists(data))
        storeDataset(*source, {data}, terminal.progress());
#endif
}

void train(const Study& study, const Arguments& arguments)
{
    const auto data = openDataset(study.data);
    requireSamples(*data, Split::Test);
    for (const std::string& other : study.transfer)
        if (const DataDescription theirs = openDataset(other)->description();
            theirs.target.name != data->description().target.name)
            throw Error(
                Text::tr("%1 holds %2, which models that learn from %3 cannot be scored on.")
                    .arg(other, theirs.target.name, study.data));

    Terminal terminal;
    terminal.print("Data: " + describeDataset(*data));
    TrainingContext context{Device(arguments.evaluation.common.device)};
    for (const std::string& other : arguments.after)
        context.after.emplace_back(other);
    context.progress = terminal.progress();
    context.listener = [&](const RunEvent& event) {
        if (event.kind == RunEvent::Kind::Notice || event.kind == RunEvent::Kind::Finish)
            terminal.print("  " + event.description().english());
    };
    trainStudy(study, *data, arguments.folder, context, [&](const Study::Run& run) {
        terminal.print(std::format("Run {} of {}: {}", &run - study.runs.data() + 1,
                                   study.runs.size(), run.name));
    });
}

void runStudy(const Arguments& arguments)
{
    Study study = studyOf(arguments);
    EvaluateArguments evaluation = arguments.evaluation;
    evaluation.models.clear();
    for (const Study::Run& run : study.runs)
        evaluation.models.push_back(Study::folderOf(run, arguments.folder).path());
    const auto evaluateOn = [&](const std::string& data, const char* split, const fs::path& name) {
        evaluation.common.dataset = data;
        evaluation.common.split = split;
        evaluation.common.destination = {arguments.folder / name, true};
        std::println("\n{}, in {}", data, evaluation.common.destination.path.string());
        runEvaluate(evaluation);
    };
    try {
        storeIfSimulated(study.data, arguments.folder);
        train(study, arguments);
        evaluateOn(study.data, "test", "results");
        for (size_t i = 0; i < study.transfer.size(); ++i)
            evaluateOn(study.transfer[i], "all", std::format("transfer-{}", i + 1));
    } catch (const Cancelled&) {
        std::println("Stopped. The same command goes on from here.");
    }
}

} // namespace

void addStudyCommand(CLI::App& app)
{
    auto [command, arguments] = addCommand(
        app, "study", "Train and compare several methods; run it again to resume", runStudy);
    command
        .add_option("study", arguments.study,
                    "A TOML file, or one of " + joined(Study::shippedNames()))
        ->required();
    command.add_option("--out", arguments.folder, "The folder for the runs and results")
        ->type_name("FOLDER")
        ->required();
    command.add_option("--preset", arguments.preset, "compact, for a laptop, or paper")
        ->capture_default_str();
    command.add_option("--data", arguments.data, "Learn from this data set")->type_name("DATASET");
    command.add_option("--transfer", arguments.transfer, "Also score all of this data set")
        ->type_name("DATASET")
        ->allow_extra_args(false);
    command
        .add_option("--minutes", arguments.minutes, "The budget of each run that is yet to begin")
        ->check(CLI::NonNegativeNumber);
    command.add_option("--after", arguments.after, "Wait while this run is active")
        ->type_name("RUN")
        ->allow_extra_args(false);
    addDevice(command, arguments.evaluation.common.device);
    arguments.evaluation.addOutputsTo(command);
}

} // namespace solarflow
