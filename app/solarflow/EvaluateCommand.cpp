#include "EvaluateCommand.h"

#include "Terminal.h"

#include "evaluation/Breakdown.h"
#include "evaluation/Evaluation.h"
#include "evaluation/Report.h"

#ifndef SOLARFLOW_TORCH_ONLY
#include "ui/analyse/WrittenReport.h"
#endif

#include <format>

namespace solarflow {
namespace {

constexpr const char* fileNames = R"(samples\.csv|summary\.json|report\.html|figures)";

void printTable(const Results& results, const Summary& summary, Terminal& terminal)
{
    const DataDescription& description = results.data->description();
    terminal.print(std::format(
        "Split {}: {} {}sample{}{}", results.split ? splitKey(*results.split) : "all",
        results.total, description.simulated ? "simulated " : "", results.total == 1 ? "" : "s",
        description.target.units == "1" ? "" : ", errors in " + description.target.units));
    std::vector<std::string> lines{std::format("{:28}", "Model")};
    for (const ScoredModel& model : results.models)
        lines.push_back(std::format("{:28}", model.name));
    const auto addColumn = [&](const Text& name, const auto& valueOf) {
        const size_t width = std::max<size_t>(name.english().size(), 9) + 2;
        lines[0] += std::format("{:>{}}", name.english(), width);
        for (size_t i = 0; i < results.models.size(); ++i)
            lines[i + 1] += std::format("{:#{}.4g}", valueOf(i), width);
    };
    std::set<std::string> shown{"mae", "rmse", "ssim", "crps", "lpips"};
    if (!description.isGeographic())
        shown.insert(description.isRgb() ? "psnr" : "relative_l2");
    for (size_t m = 0; m < summary.measures.size(); ++m)
        if (const Measure& measure = summary.measures[m]; shown.contains(measure.key))
            addColumn(measure.name, [&](size_t i) { return summary.scores[i][m].value; });
    if (results.hasFid)
        addColumn(fidName(results), [&](size_t i) { return results.models[i].fid; });
    lines[0] += "  MAE by level";
    for (size_t i = 0; i < results.models.size(); ++i) {
        lines[i + 1] += " ";
        for (const double mae : maeByLevel(results, i))
            lines[i + 1] += std::format(" {:#.4g}", mae);
    }
    for (const std::string& line : lines)
        terminal.print(line);
    for (const Text& note : results.notes())
        terminal.print(note.english());
}

std::vector<Predictor> predictorsFor(const EvaluateArguments& arguments, const SampleSource& data)
{
    const PredictionArguments& common = arguments.common;
    std::vector<Predictor> predictors = common.predictors(arguments.models, data);
    std::set<std::string> names;
    for (const Predictor& predictor : predictors)
        if (!names.insert(predictor.model().name()).second)
            throw Error(Text::tr("Two of the models are named %1. Rename one, or give it once.")
                            .arg(predictor.model().name()));
    if (!names.contains(baselineModelName))
        predictors.emplace_back(Model::withoutWeights(baselineModelName, Device(common.device)),
                                data, common.options);
    return predictors;
}

} // namespace

void runEvaluate(const EvaluateArguments& arguments)
{
    const PredictionArguments& common = arguments.common;
    const auto data = openDataset(common.dataset);
    EvaluationOptions options{.split = parseSplit(common.split), .stations = stationsOf(*data)};
    const std::vector<Predictor> predictors = predictorsFor(arguments, *data);
    StagedFolder folder(common.destination, fileNames);
    if (!arguments.skipsPerceptual)
        options.perception = Perception(arguments.weights, Device(common.device));

    Terminal terminal;
    const Results results = evaluate(predictors, data, options, terminal.progress());
    const Summary summary(results);
    writeScores(results, summary, folder.path());
#ifndef SOLARFLOW_TORCH_ONLY
    if (!arguments.skipsFigures)
        writeReport(results, folder.path());
#endif
    folder.commit();
    printTable(results, summary, terminal);
    if (const Text unavailable = unavailableScores(results);
        !unavailable.isEmpty() && !arguments.skipsPerceptual)
        terminal.print(unavailable.english());
}

void EvaluateArguments::addOutputsTo(CLI::App& command)
{
    command.add_option("--weights", weights, "A folder with the weights for LPIPS and FID")
        ->check(CLI::ExistingDirectory)
        ->capture_default_str();
    command.add_flag("--no-perceptual", skipsPerceptual,
                     "Leave out LPIPS and FID even if their weights are there");
    command.add_flag("--no-figures", skipsFigures, "Write the numbers only");
}

void addEvaluateCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "evaluate", "Score models against a data set's reference", runEvaluate);
    arguments.common.addTo(command, "test");
    command
        .add_option("--model", arguments.models,
                    "A model file, a run or a shipped model; repeat it to compare. bicubic is "
                    "always scored.")
        ->allow_extra_args(false)
        ->capture_default_str();
    arguments.addOutputsTo(command);
}

} // namespace solarflow
