#pragma once

#include "methods/Method.h"

// A grid that is larger than a network should see at once is predicted in overlapping windows.

namespace solarflow {

using TrajectoryRunner = std::function<void(const Inputs&, Noise&, const StepSink&)>;

struct WindowSize
{
    /// The most cells that a window with neighbours on both sides answers for, each way.
    int side;
    /// The cells that it also sees beyond those.
    int margin = 0;

    /// A model's, with a margin that holds the context of the window's outermost cells.
    static WindowSize of(const Settings& settings);
};

/// Does what `run` would do on the whole, but on windows, which fade into each other. They share
/// one field of noise. `sink` gets an undefined tensor for a step that is not `wanted`, and with
/// several windows it gets all steps only at the end.
void runInWindows(const TrajectoryRunner& run, const Inputs& inputs, Noise& noise, WindowSize size,
                  const std::vector<bool>& wanted, const StepSink& sink);

} // namespace solarflow
