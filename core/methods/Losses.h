#pragma once

#include "networks/Torch.h"

// Each is a mean over the valid cells of the whole batch, and 0 if there are none.

namespace solarflow {

Tensor meanAbsolute(const Tensor& error, const Tensor& mask);
Tensor meanSquare(const Tensor& error, const Tensor& mask);
/// Of the forward differences along both axes, between pairs of valid cells.
Tensor meanAbsoluteGradient(const Tensor& error, const Tensor& mask);

} // namespace solarflow
