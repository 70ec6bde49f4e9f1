#include "Commands.h"
#include "Outline.h"

#include "inference/ModelLibrary.h"
#include "training/Benchmark.h"

namespace solarflow {
namespace {

struct Arguments
{
    std::string work;
    std::string method = defaultModelName;
    std::string preset = "compact";
    std::string dataset = "simulated:3:0";
    std::string split = "all";
    int batch = 1;
    int runs = 3;
    std::string device;
    std::vector<std::string> assignments;
    bool asJson = false;
};

void runBench(const Arguments& arguments)
{
    const Device device(arguments.device);
    const auto data = openDataset(arguments.dataset);
    RunPlan plan = planRun(arguments.method, parsePreset(arguments.preset));
    plan.usesAllSamples = !parseSplit(arguments.split);
    plan.settings.set({{"batch", std::to_string(arguments.batch)}});
    plan.settings.set(parseAssignments(arguments.assignments));

    Json json{{"method", plan.method},
              {"preset", arguments.preset},
              {"batch", plan.settings.integer("batch")},
              {"device", device.name()}};
    if (arguments.work == "predict") {
        json["seconds_per_tile"] = secondsPerTile(plan, *data, device, arguments.runs);
    } else {
        const TrainingCost cost = timeTraining(plan, *data, device, arguments.runs);
        json.update(
            {{"seconds_per_step", cost.secondsPerStep}, {"seconds_per_run", cost.secondsPerRun}});
        if (const std::optional<RunPlan> generator = plan.generatorPlan())
            json["seconds_for_generator"] =
                timeTraining(*generator, *data, device, arguments.runs).secondsPerRun;
    }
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
    command.add_option("--dataset", arguments.dataset, "The samples to time it on")
        ->capture_default_str();
    command.add_option("--split", arguments.split, "train or all")->capture_default_str();
    command.add_option("--batch", arguments.batch, "Tiles at once")->capture_default_str();
    command.add_option("--runs", arguments.runs, "Repeats after a warm-up; the best counts")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    addDevice(command, arguments.device);
    addAssignments(command, arguments.assignments);
    command.add_flag("--json", arguments.asJson, "Print JSON");
}

} // namespace solarflow
