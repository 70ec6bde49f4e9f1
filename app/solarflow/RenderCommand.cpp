#include "Commands.h"
#include "Terminal.h"

#include "ui/publish/Render.h"

namespace solarflow {
namespace {

struct Arguments
{
    RenderRequest request;
    PredictionArguments prediction;
    bool overwrites = false;
};

void runRender(const Arguments& arguments)
{
    RenderRequest request = arguments.request;
    if (std::filesystem::exists(request.path) && !arguments.overwrites)
        throw Error(Text::tr("%1 already exists. Choose another file, or pass --overwrite.")
                        .arg(request.path));
    request.data = lastingReference(request.data);
    request.device = arguments.prediction.device;
    request.overrides = parseAssignments(arguments.prediction.assignments);
    // The window would leave a gap for a rival that does not fit.
    PredictionArguments rivals{.device = request.device};
    for (const std::string& rival : request.rivals)
        if (rival != "none")
            rivals.predictors({rival}, *openDataset(request.data));

    Terminal terminal;
    render(request, terminal.progress());
    terminal.print("Wrote " + request.path + ".");
}

} // namespace

void addRenderCommand(CLI::App& app)
{
    auto [command, arguments] = addCommand(
        app, "render", "Make one of the window's figures or films, with no display", runRender);
    RenderRequest& request = arguments.request;
    command.add_option("dataset", request.data, "A data set's folder")->required();
    command.add_option("--out", request.path, "A .pdf, .png, .csv, .mp4, .gif or .nc file")
        ->type_name("FILE")
        ->required();
    command.add_flag("--overwrite", arguments.overwrites, "Replace that file");
    command.add_option("--model", request.model, "A model file, a run or a shipped model");
    command.add_option("--against", request.rivals, "A model to compare with, or none; repeat it")
        ->type_name("MODEL")
        ->allow_extra_args(false);
    addAssignments(command, arguments.prediction.assignments);
    addDevice(command, arguments.prediction.device);
    command.add_option("--figure", request.figure,
                       "One of the page's figures; its first by default");
    command.add_option("--width", request.width,
                       "single, one-and-a-half or double (columns), or 1920px, 89mm, 3.5in");
    command.add_option("--height", request.height, "By default, what the figure needs");
    command.add_option("--dpi", request.dpi, "Pixels to an inch")
        ->check(CLI::Range(72, 1000))
        ->capture_default_str();
    command.add_option("--theme", request.theme, "The background")
        ->transform(CLI::IsMember({"light", "dark"}, CLI::ignore_case))
        ->capture_default_str();
    command.add_option("--language", request.language, "en, de or zh")->capture_default_str();
    command.add_option("--note", request.note, "A line for the slides");
    for (const auto& [key, help] : RenderRequest::allOptions())
        command.add_option("--" + key, request.options[key], help)->group("The view");
}

} // namespace solarflow
