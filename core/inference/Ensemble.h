#pragma once

#include "field/Field.h"

namespace solarflow {

struct EnsembleMoments
{
    Field mean;
    /// The standard deviation, with the divisor N - 1.
    Field spread;
};

/// Cell by cell, over at least two members of one shape.
EnsembleMoments momentsOf(std::span<const Field> members);

} // namespace solarflow
