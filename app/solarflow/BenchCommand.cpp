#include "Commands.h"
#include "Outline.h"

#include "dataset/simulation/SimulatedSkies.h"
#include "inference/ModelLibrary.h"
#include "training/Benchmark.h"

namespace solarflow {
namespace {

struct Arguments
{
    std::string work;
    std::string method = defaultModelName;
    std::string preset = "compact";
    int batch = 1;
    int runs = 3;
    std::string device;
    std::vector<std::string> assignments;
    bool asJson = false;
};

void runBench(const Arguments& arguments)
{
    const Device device(arguments.device);
    const SimulatedSkies data(3, 0);
    RunPlan plan = planRun(arguments.method, parsePreset(arguments.preset));
    plan.usesAllSamples = true;
    plan.settings.set({{"batch", std::to_string(arguments.batch)}});
    plan.settings.set(parseAssignments(arguments.assignments));

    Json json{{"method", plan.method},
              {"preset", arguments.preset},
              {"batch", plan.settings.integer("batch")},
              {"device", device.name()}};
    if (arguments.work == "predict")
        json["seconds_per_tile"] = secondsPerTile(plan, data, device, arguments.runs);
    else
        json["seconds_per_step"] = secondsPerTrainingStep(plan, data, device, arguments.runs);
    json["peak_bytes"] = peakBytes(device);
    std::cout << (arguments.asJson ? jsonText(json) : outlineText(json));
}

} // namespace

void addBenchCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "bench", "Time prediction or a training step", runBench);
    command.add_option("work", arguments.work, "What to time")
        ->check(CLI::IsMember({"predict", "train"}))
        ->required();
    command.add_option("--method", arguments.method, "The method")->capture_default_str();
    command.add_option("--preset", arguments.preset, "compact or paper")->capture_default_str();
    command.add_option("--batch", arguments.batch, "Tiles at once")->capture_default_str();
    command.add_option("--runs", arguments.runs, "Repeats after a warm-up; the best counts")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    addDevice(command, arguments.device);
    addAssignments(command, arguments.assignments);
    command.add_flag("--json", arguments.asJson, "Print JSON");
}

} // namespace solarflow
