#pragma once

#include "networks/Torch.h"

namespace solarflow {

/// Gives function(input) without keeping its activations: the backward pass computes them again,
/// one call at a time. Apart from `input`, the function may use only parameters and constants, and
/// must give the same result twice.
Tensor recomputed(const std::function<Tensor(const Tensor&)>& function, const Tensor& input);

} // namespace solarflow
