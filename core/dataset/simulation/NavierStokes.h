#pragma once

#include "field/Field.h"

namespace solarflow {

/// The vorticity w of an incompressible flow on the periodic unit square, `duration` later:
/// dw/dt + u . grad w = viscosity * laplacian w + forcing. The fields are square, with x to the
/// right and y up. It is pseudo-spectral, dealiased by the two-thirds rule, and takes fourth-order
/// Runge-Kutta steps with viscosity in an integrating factor.
Field advanceVorticity(const Field& vorticity, const Field& forcing, double viscosity,
                       double duration);

} // namespace solarflow
