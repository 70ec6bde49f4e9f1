#pragma once

#include "methods/Method.h"

// A grid that is larger than a network should see at once is predicted in overlapping windows.

namespace solarflow {

using TrajectoryRunner = std::function<void(const Inputs&, Noise&, const StepSink&)>;

/// Does what `run` would do on the whole, but on windows of about `side` cells each way, which fade
/// into each other. They share one field of noise. `sink` gets an undefined tensor for a step that
/// is not `wanted`, and with several windows it gets all steps only at the end.
void runInWindows(const TrajectoryRunner& run, const Inputs& inputs, Noise& noise, int side,
                  const std::vector<bool>& wanted, const StepSink& sink);

} // namespace solarflow
