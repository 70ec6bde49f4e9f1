#include "training/Benchmark.h"

#include "inference/Batches.h"
#include "inference/Predictor.h"
#include "training/Learner.h"
#include "training/NewModel.h"
#include "training/TrainingBatches.h"

#include <ATen/DeviceAccelerator.h>

#include <sys/resource.h>

namespace solarflow {
namespace {

/// Steps that are quicker than this are also timed in a run's earlier stages, which may cost less.
constexpr double quickSeconds = 1;
constexpr int stagesTimed = 10;

double secondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double bestSeconds(int runs, const std::function<void()>& work)
{
    work();
    double best = std::numeric_limits<double>::infinity();
    for (int i = 0; i < runs; ++i)
        best = std::min(best, secondsOf(work));
    return best;
}

} // namespace

TrainingCost timeTraining(const RunPlan& plan, const SampleSource& data, const Device& device,
                          int runs)
{
    Learner learner(newModel(plan, data, nullptr, ignoreProgress, trialSamples), plan.settings,
                    device);
    const TrainingBatches batches(plan, data, learner.average().card());
    Batch batch = onDevice(batches.at(0), device);
    Noise noise = batches.noiseAt(0);
    const double secondsPerCell =
        secondsOf([&] {
            batch.base = learner.average().method().frozenBase(batch.inputs, noise, plan.settings);
        }) /
        double(batch.mask.numel());

    const int steps = plan.totalSteps(batches.sampleCount());
    const auto learn = [&](int step) { learner.learn(batch, noise, step, steps); };
    const double last = bestSeconds(runs, [&] { learn(steps - 1); });
    double mean = 0;
    for (int stage = 0; stage < stagesTimed; ++stage)
        mean += (last < quickSeconds
                     ? secondsOf([&] { learn(int((stage + 0.5) / stagesTimed * steps)); })
                     : last) /
                stagesTimed;
    const double cells = double(batches.sampleCount()) * double(data.load(0).baseline.size());
    return {last, mean * steps + (batch.base.defined() ? secondsPerCell * cells : 0)};
}

double secondsPerTile(const RunPlan& plan, const SampleSource& data, const Device& device, int runs)
{
    const Model model(plan.method,
                      newModel(plan, data, nullptr, ignoreProgress, trialSamples).card(), device);
    const Predictor predictor(model, data);
    const std::vector<Sample> samples(plan.settings.integer("batch"), data.load(0));
    return bestSeconds(runs, [&] { predictor.estimate(samples); }) / double(samples.size());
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
