#pragma once

#include "networks/Torch.h"

namespace solarflow {

using NamedTensors = std::map<std::string, Tensor>;

/// The module's own parameters, not copies.
NamedTensors namedParameters(const nn::Module& module);

/// Overwrites each parameter of `target` that `source` has under the same name.
void copyParameters(const nn::Module& source, const nn::Module& target);

} // namespace solarflow
