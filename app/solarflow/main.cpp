#include "Commands.h"
#include "Terminal.h"

#include "field/Version.h"

using namespace solarflow;

namespace {

int runCommand(int argc, char** argv)
{
    CLI::App app(
        "Downscales surface solar radiation. 'solarflow COMMAND --help' explains each command.",
        "solarflow");
    app.set_version_flag("--version", productVersion());
    app.require_subcommand(0, 1);
#ifndef SOLARFLOW_TORCH_ONLY
    addImportCommand(app);
    addSimulateCommand(app);
    addInspectCommand(app);
    addPredictCommand(app);
    addRenderCommand(app);
    addConvertCommand(app);
    addFetchCommand(app);
#endif
    addEvaluateCommand(app);
    addTrainCommand(app);
    addStudyCommand(app);
    addSettingsCommand(app);
    addBenchCommand(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        std::cerr << "solarflow: " << error.what() << ". See --help.\n";
        return 2;
    }
    if (!app.get_subcommands().empty())
        return 0;
    std::cerr << app.help();
    return 2;
}

} // namespace

int main(int argc, char** argv)
{
    prepareRuntime();
    catchStopSignals();
    try {
        return runCommand(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << "solarflow: " << describe(failure).english() << '\n';
        return stopSignal() != 0 ? 128 + stopSignal() : 1;
    }
}
