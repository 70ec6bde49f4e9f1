#include "Commands.h"
#include "Terminal.h"

#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"

namespace solarflow {
namespace {

struct Arguments
{
    std::vector<std::filesystem::path> paths;
    Destination destination;
    std::string pairing = "aligned";
};

void runImport(const Arguments& arguments)
{
    Terminal terminal;
    const ImportReport report =
        importBenchmark(arguments.paths, arguments.destination, parsePairing(arguments.pairing),
                        terminal.progress());
    const StoredDataset data(arguments.destination.path);
    terminal.print("Imported " + describeDataset(data) + " into " + data.name() + ".");
    if (!report.omissions().empty())
        terminal.print("Left out:");
    for (const Text& omission : report.omissions())
        terminal.print("  " + omission.english());
}

} // namespace

void addImportCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "import", "Make a data set from SolarCube and ERA5 files", runImport);
    command.add_option("paths", arguments.paths, "Folders or files")->required()->type_name("PATH");
    addDestination(command, arguments.destination, "the data set")->required();
    command
        .add_option("--pairing", arguments.pairing,
                    "aligned: the ERA5 hour that covers the satellite's; paper: the hour before, "
                    "as in the paper's code")
        ->capture_default_str();
}

} // namespace solarflow
