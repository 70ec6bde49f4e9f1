#include "Commands.h"
#include "Terminal.h"

#include "evaluation/Report.h"
#include "inference/ModelLibrary.h"

#include <format>

namespace solarflow {
namespace {

constexpr const char* baselineModel = "bicubic";

struct Arguments
{
    PredictionArguments common;
    std::vector<std::string> models{defaultModelName};
};

void printTable(const Report& report, Terminal& terminal)
{
    const DataDescription& description = report.data.description();
    terminal.print(std::format("Split {}: {} {}sample{}, errors in {}", report.split,
                               report.scores.size(), description.simulated ? "simulated " : "",
                               report.scores.size() == 1 ? "" : "s", description.target.units));
    terminal.print(
        std::format("{:20} {:>8} {:>8} {:>6}  MAE by level", "Model", "MAE", "RMSE", "SSIM"));
    for (size_t i = 0; i < report.predictors.size(); ++i) {
        const Summary summary = summarise(report.scores, i);
        std::string line =
            std::format("{:20} {:8.2f} {:8.2f} {:6.3f} ", report.predictors[i].model().name(),
                        summary.levels.back().mae(), summary.levels.back().rmse(), summary.ssim);
        for (const ErrorSums& level : summary.levels)
            line += std::format(" {:.2f}", level.mae());
        terminal.print(line);
    }
    for (size_t i = 0; i < report.predictors.size(); ++i)
        for (const Text& caveat : report.caveats(i))
            terminal.print(report.predictors[i].model().name() + ": " + caveat.english());
}

void runEvaluate(const Arguments& arguments)
{
    const PredictionArguments& common = arguments.common;
    const auto data = openDataset(common.dataset);
    const std::vector<size_t> indices = common.samplesOf(*data);
    std::vector<Predictor> predictors = common.predictors(arguments.models, *data);
    std::set<std::string> names;
    for (const Predictor& predictor : predictors)
        if (!names.insert(predictor.model().name()).second)
            throw Error(Text::tr("Two of the models are named %1. Rename one, or give it once.")
                            .arg(predictor.model().name()));
    if (!names.contains(baselineModel))
        predictors.emplace_back(Model::withoutWeights(baselineModel, Device(common.device)), *data);

    StagedFolder folder(common.destination, Report::fileNames);
    Terminal terminal;
    const std::vector<SampleScores> scores =
        evaluate(predictors, *data, indices, terminal.progress());
    const Report report{*data, common.split, common.options.seed, predictors, scores};
    report.write(folder.path());
    folder.commit();
    printTable(report, terminal);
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
}

} // namespace solarflow
