#pragma once

#include "training/RunPlan.h"

// Timings of the code that `train` and `predict` run, on a freshly initialised model. Each is the
// best of `runs` after one warm-up, as the PyTorch peer's are.

namespace solarflow {

struct TrainingCost
{
    /// Of a run's last step, when every network learns.
    double secondsPerStep = 0;
    /// An estimate for all of its steps and cached bases, without validation.
    double secondsPerRun = 0;
};

TrainingCost timeTraining(const RunPlan& plan, const SampleSource& data, const Device& device,
                          int runs);

/// For the whole trajectory, in batches of the plan's size.
double secondsPerTile(const RunPlan& plan, const SampleSource& data, const Device& device,
                      int runs);

/// The most memory that this process has held: main memory, or for a GPU its tensors there.
size_t peakBytes(const Device& device);

} // namespace solarflow
