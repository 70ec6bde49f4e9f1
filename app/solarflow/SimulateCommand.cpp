#include "Commands.h"
#include "Terminal.h"

#include "dataset/DatasetWriter.h"

#include <format>

namespace solarflow {
namespace {

struct Arguments
{
    Destination destination;
    std::string kind = "solar";
    size_t samples = 240;
    uint64_t seed = 0;
    std::optional<double> scale;
};

void runSimulate(const Arguments& arguments)
{
    Terminal terminal;
    const auto data =
        simulatedData(arguments.kind, arguments.samples, arguments.seed, arguments.scale);
    storeDataset(*data, arguments.destination, terminal.progress());
    terminal.print(std::format("Wrote {} to {}.", describeDataset(*data),
                               arguments.destination.path.string()));
}

} // namespace

void addSimulateCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "simulate", "Make a data set of simulated skies or flows", runSimulate);
    addDestination(command, arguments.destination, "the data set")->required();
    command.add_option("--kind", arguments.kind, "solar, navier-stokes or darcy")
        ->capture_default_str();
    command.add_option("--samples", arguments.samples, "How many; a solar hour takes 0.4 MB")
        ->capture_default_str();
    command.add_option("--seed", arguments.seed, "Determines the weather or the flows")
        ->capture_default_str();
    command.add_option("--scale", arguments.scale, "How much coarser a flow's input is [4]");
}

} // namespace solarflow
