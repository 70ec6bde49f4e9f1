#pragma once

#include "field/Field.h"

namespace solarflow {

/// The pressure p with -div(permeability * grad p) = source and p = 0 at the edges, on a rectangle
/// of height 1 with square cells. It uses finite volumes, and harmonic means between cells.
Field darcyPressure(const Field& permeability, const Field& source);

} // namespace solarflow
