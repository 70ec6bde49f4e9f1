#include "Commands.h"
#include "Terminal.h"

#include "inference/ModelLibrary.h"
#include "ui/publish/FieldFiles.h"

namespace solarflow {
namespace {

struct Arguments
{
    PredictionArguments common;
    std::string model = defaultModelName;
    bool keepLevels = false;
};

void runPredict(const Arguments& arguments)
{
    const PredictionArguments& common = arguments.common;
    const auto data = openDataset(common.dataset);
    const std::vector<size_t> indices = requireSamples(*data, parseSplit(common.split));
    const std::vector<Predictor> predictors = common.predictors({arguments.model}, *data);
    const Predictor& predictor = predictors.front();

    Terminal terminal;
    const auto start = std::chrono::steady_clock::now();
    const std::vector<std::string> caveats = writeFields(
        predictor, *data, indices, common.destination, arguments.keepLevels, terminal.progress());
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const Model& model = predictor.model();
    terminal.print(std::format(
        "Wrote {} prediction{} to {} in {:.1f} s{}.", indices.size(),
        indices.size() == 1 ? "" : "s", common.destination.path.string(), taken.count(),
        model.device().isGpu() ? ""
                               : std::format(", {:.0f}% of it in the networks",
                                             100 * model.networkSeconds() / taken.count())));
    for (const std::string& caveat : caveats)
        terminal.print(caveat);
}

} // namespace

void addPredictCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "predict", "Downscale a data set to NetCDF files", runPredict);
    arguments.common.addTo(command, "all");
    command.add_option("--model", arguments.model, "A model file, a run or a shipped model")
        ->capture_default_str();
    command.add_flag("--trajectory", arguments.keepLevels, "Keep every refinement level");
}

} // namespace solarflow
