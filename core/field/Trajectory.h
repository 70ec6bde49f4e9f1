#pragma once

#include "field/Field.h"
#include "field/Text.h"

#include <optional>

namespace solarflow {

/// A place in a method's trajectory.
struct StepLabel
{
    /// "Level 3 of 8"
    Text name;
    /// The stretch of steps that it belongs to ("Refinement"), and its number there.
    Text stage;
    int number = 0;
    /// Set on the steps that estimate the answer, as opposed to noisy states on the way to one.
    /// Level 0 is the first estimate, and the last step is always the result.
    std::optional<int> level{};
};

struct Step
{
    StepLabel label;
    /// On the sample's grid, in the target's units.
    Field field;
};

using Trajectory = std::vector<Step>;

} // namespace solarflow
