#include "Commands.h"
#include "Terminal.h"

#include "dataset/DatasetWriter.h"
#include "dataset/simulation/SimulatedSkies.h"

namespace solarflow {
namespace {

struct Arguments
{
    Destination destination;
    std::string kind = "solar";
    size_t samples = 240;
    uint64_t seed = 0;
};

void runSimulate(const Arguments& arguments)
{
    Terminal terminal;
    const SimulatedSkies skies(arguments.samples, arguments.seed);
    storeDataset(skies, arguments.destination, terminal.progress());
    terminal.print("Wrote " + describeDataset(skies) + " to " +
                   arguments.destination.path.string() + ".");
}

} // namespace

void addSimulateCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "simulate", "Make a data set of simulated skies", runSimulate);
    addDestination(command, arguments.destination, "the data set")->required();
    command.add_option("--kind", arguments.kind, "What to simulate")
        ->check(CLI::IsMember({"solar"}, CLI::ignore_case))
        ->capture_default_str();
    command.add_option("--samples", arguments.samples, "How many hours, at 0.4 MB each")
        ->capture_default_str();
    command.add_option("--seed", arguments.seed, "Determines the weather")->capture_default_str();
}

} // namespace solarflow
