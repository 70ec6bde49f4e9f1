#include "training/Benchmark.h"

#include "inference/Predictor.h"
#include "training/Learner.h"
#include "training/NewModel.h"
#include "training/TrainingBatches.h"

#include <ATen/DeviceAccelerator.h>

#include <sys/resource.h>

namespace solarflow {
namespace {

double bestSeconds(int runs, const std::function<void()>& work)
{
    work();
    double best = std::numeric_limits<double>::infinity();
    for (int i = 0; i < runs; ++i) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(
            best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

} // namespace

double secondsPerTrainingStep(const RunPlan& plan, const SampleSource& data, const Device& device,
                              int runs)
{
    Learner learner(newModel(plan, data, nullptr, ignoreProgress), plan.settings, device);
    const TrainingBatches batches(plan, data, learner.average().card());
    const Batch batch = batches.at(0);
    Noise noise = batches.noiseAt(0);
    // A run's last step, when every network learns.
    const int steps = plan.totalSteps(batches.sampleCount());
    return bestSeconds(runs, [&] { learner.learn(batch, noise, steps - 1, steps); });
}

double secondsPerTile(const RunPlan& plan, const SampleSource& data, const Device& device, int runs)
{
    const Model model(plan.method, newModel(plan, data, nullptr, ignoreProgress).card(), device);
    const Predictor predictor(model, data);
    const std::vector<Sample> samples(plan.settings.integer("batch"), data.load(0));
    return bestSeconds(runs, [&] { predictor.levels(samples); }) / double(samples.size());
}

size_t peakBytes(const Device& device)
{
    if (device.isGpu())
        return at::accelerator::getDeviceStats(at::Device(device.name()).index())
            .allocated_bytes[0]
            .peak;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return size_t(usage.ru_maxrss) * 1024;
}

} // namespace solarflow
