#include "Commands.h"
#include "Terminal.h"

#include "evaluation/Breakdown.h"
#include "evaluation/Evaluation.h"
#include "evaluation/Report.h"
#include "inference/ModelLibrary.h"
#ifndef SOLARFLOW_TORCH_ONLY
#include "ui/analyse/WrittenReport.h"
#endif

#include <format>

namespace solarflow {
namespace {

constexpr const char* baselineModel = "bicubic";
constexpr const char* fileNames = R"(samples\.csv|summary\.json|report\.html|figures)";

struct Arguments
{
    PredictionArguments common;
    std::vector<std::string> models{defaultModelName};
    std::filesystem::path weights = Perception::defaultFolder();
    bool skipsPerceptual = false;
    bool skipsFigures = false;
};

void printTable(const Results& results, const Summary& summary, Terminal& terminal)
{
    const DataDescription& description = results.data->description();
    terminal.print(std::format("Split {}: {} {}sample{}, errors in {}",
                               results.split ? splitKey(*results.split) : "all", results.total,
                               description.simulated ? "simulated " : "",
                               results.total == 1 ? "" : "s", description.target.units));
    std::vector<std::string> lines{std::format("{:20}", "Model")};
    for (const ScoredModel& model : results.models)
        lines.push_back(std::format("{:20}", model.name));
    const auto addColumn = [&](const Text& name, int decimals, const auto& valueOf) {
        const size_t width = std::max<size_t>(name.english().size(), 7) + 2;
        lines[0] += std::format("{:>{}}", name.english(), width);
        for (size_t i = 0; i < results.models.size(); ++i)
            lines[i + 1] += std::format("{:{}.{}f}", valueOf(i), width, decimals);
    };
    const std::set<std::string> shown{"mae", "rmse", "ssim", "crps", "lpips"};
    for (size_t m = 0; m < summary.measures.size(); ++m)
        if (const Measure& measure = summary.measures[m]; shown.contains(measure.key))
            addColumn(measure.name, measure.unit == Measure::Unit::None ? 3 : 2,
                      [&](size_t i) { return summary.scores[i][m].value; });
    if (results.hasFid)
        addColumn(fidName(results), 1, [&](size_t i) { return results.models[i].fid; });
    lines[0] += "  MAE by level";
    for (size_t i = 0; i < results.models.size(); ++i) {
        lines[i + 1] += " ";
        for (const double mae : maeByLevel(results, i))
            lines[i + 1] += std::format(" {:.2f}", mae);
    }
    for (const std::string& line : lines)
        terminal.print(line);
    for (const Text& note : results.notes())
        terminal.print(note.english());
}

std::vector<Predictor> predictorsFor(const Arguments& arguments, const SampleSource& data)
{
    const PredictionArguments& common = arguments.common;
    std::vector<Predictor> predictors = common.predictors(arguments.models, data);
    std::set<std::string> names;
    for (const Predictor& predictor : predictors)
        if (!names.insert(predictor.model().name()).second)
            throw Error(Text::tr("Two of the models are named %1. Rename one, or give it once.")
                            .arg(predictor.model().name()));
    if (!names.contains(baselineModel))
        predictors.emplace_back(Model::withoutWeights(baselineModel, Device(common.device)), data,
                                common.options);
    return predictors;
}

void runEvaluate(const Arguments& arguments)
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

} // namespace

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
    command
        .add_option("--weights", arguments.weights, "A folder with the weights for LPIPS and FID")
        ->check(CLI::ExistingDirectory)
        ->capture_default_str();
    command.add_flag("--no-perceptual", arguments.skipsPerceptual,
                     "Leave out LPIPS and FID even if their weights are there");
    command.add_flag("--no-figures", arguments.skipsFigures, "Write the numbers only");
}

} // namespace solarflow
