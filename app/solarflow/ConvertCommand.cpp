#include "Commands.h"

#include "dataset/SolarBenchmark.h"
#include "formats/TorchFile.h"
#include "inference/AuthorsCheckpoint.h"

namespace solarflow {
namespace {

struct Arguments
{
    std::filesystem::path checkpoint;
    Destination destination;
};

void runConvert(const Arguments& arguments)
{
    const auto& [path, overwrite] = arguments.destination;
    if (std::filesystem::exists(path) && std::filesystem::exists(arguments.checkpoint) &&
        std::filesystem::equivalent(path, arguments.checkpoint))
        throw Error(
            Text::tr("%1 is the checkpoint itself. Choose another file for the model.").arg(path));
    if (std::filesystem::exists(path) && !overwrite)
        throw Error(
            Text::tr("%1 already exists. Choose another file, or pass --overwrite.").arg(path));
    const Model model =
        convertAuthorsCheckpoint(openTorchFile(arguments.checkpoint), solarDescription(), Device());
    model.save(path);
    std::cout
        << "Wrote a " << model.card().method << " model of " << model.parameterCount()
        << " parameters to " << path.string()
        << ".\nIt learned the paper's pairing of hours: import its data with --pairing paper.\n";
}

} // namespace

void addConvertCommand(CLI::App& app)
{
    auto [command, arguments] = addCommand(
        app, "convert", "Make a model of a checkpoint from the paper's code", runConvert);
    command.add_option("checkpoint", arguments.checkpoint, "A .pt file; nothing in it is run")
        ->required();
    addDestination(command, arguments.destination, "")
        ->description("The .safetensors file to write")
        ->type_name("MODEL")
        ->required();
}

} // namespace solarflow
