#include "Commands.h"
#include "Terminal.h"

#include "dataset/PredictionWriter.h"
#include "field/Strings.h"
#include "inference/Ensemble.h"
#include "inference/ModelLibrary.h"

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

    std::vector<std::string> caveats;
    if (data->description().simulated)
        caveats.push_back(Text::tr("These scenes are simulated.").english());
    for (const Text& caveat : predictor.caveats())
        caveats.push_back(predictor.model().name() + ": " + caveat.english());
    std::vector<std::string> settings;
    for (const auto& [key, value] : predictor.settings().values())
        settings.push_back(joined({key, value}, "="));
    PredictionWriter writer(common.destination, data->description(),
                            {{"title", "Downscaled by SolarFlow"},
                             {"comment", joined(caveats, " ")},
                             {"model", predictor.model().name()},
                             {"method", predictor.model().card().method},
                             {"settings", joined(settings, " ")},
                             {"seed", std::to_string(common.options.seed)}},
                            arguments.keepLevels, common.options.members);

    Terminal terminal;
    const auto start = std::chrono::steady_clock::now();
    const auto write = [&](size_t, const Sample& sample, const std::vector<Estimates>& estimates) {
        const auto& [levels, members] = estimates.front();
        writer.add(sample, levels);
        if (members.size() > 1) {
            const auto [mean, spread] = momentsOf(members);
            writer.addEnsemble(members, mean, spread);
        }
    };
    predictEach(predictors, *data, indices, write, terminal.progress());
    writer.finish();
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
