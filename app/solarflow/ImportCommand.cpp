#include "Commands.h"
#include "StationArguments.h"
#include "Terminal.h"

#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "field/Strings.h"
#include "inference/ModelLibrary.h"

namespace solarflow {
namespace {

struct Arguments
{
    std::vector<std::filesystem::path> paths;
    Destination destination;
    /// Those that need no parsing.
    ImportOptions options;
    std::string pairing = "aligned";
    std::optional<std::string> box;
    std::optional<std::string> from;
    std::optional<std::string> to;

    StationArguments station;
};

ImportOptions optionsOf(const Arguments& arguments)
{
    ImportOptions options = arguments.options;
    options.pairing = parsePairing(arguments.pairing);
    if (arguments.box)
        options.box = parseBox(*arguments.box);
    if (arguments.from)
        options.from = parseMoment(*arguments.from, false);
    if (arguments.to)
        options.to = parseMoment(*arguments.to, true);

    options.station = arguments.station.convention();
    return options;
}

void addSettings(CLI::App& command, Settings& settings)
{
    for (const Setting& setting : settings.declarations()) {
        std::string flag = "--" + setting.key;
        std::ranges::replace(flag, '_', '-');
        const auto set = [&settings, key = setting.key](const std::string& value) {
            settings.set({{key, value}});
        };
        command.add_option_function<std::string>(flag, set, setting.help.english())
            ->type_name("NUMBER")
            ->default_str(setting.paper);
    }
}

void runImport(const Arguments& arguments)
{
    Terminal terminal;
    ImportReport report;
    try {
        report = importFiles(arguments.paths, arguments.destination, optionsOf(arguments),
                             terminal.progress());
    } catch (const Cancelled&) {
        throw Error(Text::tr("Stopped. The same command goes on after the last finished tile."));
    }
    const StoredDataset data(arguments.destination.path);
    terminal.print("Imported " + describeDataset(data) + " into " + data.name() + ".");
    for (const Text& conversion : report.conversions)
        terminal.print("  " + conversion.english());
    for (const Text& lag : report.lags(data.description()))
        terminal.print("  " + lag.english());
    if (!report.omissions().empty())
        terminal.print("Left out:");
    for (const Text& omission : report.omissions())
        terminal.print("  " + omission.english());
    if (const std::vector<std::string> models = shippedModelsFor(data);
        models.front() != defaultModelName)
        terminal.print(
            "The default model needs other inputs. Shipped models that fit, for --model: " +
            joined(models) + ".");
}

} // namespace

void addImportCommand(CLI::App& app)
{
    auto [command, arguments] = addCommand(
        app, "import",
        "Make a data set from ERA5, SolarCube, NetCDF, station files, arrays or images", runImport);
    ImportOptions& options = arguments.options;
    command.add_option("paths", arguments.paths, "Folders or files")->required()->type_name("PATH");
    addDestination(command, arguments.destination, "the data set")->required();
    command
        .add_option("--pairing", arguments.pairing,
                    "aligned: the ERA5 hour that covers the satellite's; paper: the hour before, "
                    "as in the paper's code")
        ->capture_default_str();
    command.add_flag("--ignore-lag", options.ignoresLag,
                     "Go on although the sources are hours apart");

    command.option_defaults()->group("What to take");
    command.add_option("--tiles", options.tiles, "Only these tiles")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("N,N");
    command.add_option("--box", arguments.box, "Only this region, in degrees")
        ->type_name("NORTH,WEST,SOUTH,EAST");
    command.add_option("--from", arguments.from, "The first day or time, in UTC")
        ->type_name("DATE");
    command.add_option("--to", arguments.to, "The last day, or the time to end at")
        ->type_name("DATE");
    addSettings(command, options.settings);

    command.option_defaults()->group("Arrays and images");
    addSettings(command, options.stackSettings);
    command.add_option("--array", options.array, "The array to take from an HDF5 file")
        ->type_name("NAME");
    command
        .add_option("--name", options.name,
                    "What the values are, by which models are matched [value]")
        ->type_name("WORD");

    command.option_defaults()->group("Roles, if names and units do not settle them");
    command.add_option("--coarse", options.coarse, "The variable to downscale")
        ->type_name("[FILE:]NAME");
    command.add_option("--reference", options.reference, "The fine truth, or none")
        ->type_name("[FILE:]NAME");
    command
        .add_option("--condition", options.conditions, "A further input; none drops the usual ones")
        ->type_name("[FILE:]NAME")
        ->delimiter(',')
        ->allow_extra_args(false);
    arguments.station.addTo(command);
}

} // namespace solarflow
