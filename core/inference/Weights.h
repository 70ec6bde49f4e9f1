#pragma once

#include "formats/Safetensors.h"
#include "networks/Torch.h"

// Named tensors to and from safetensors files.

namespace solarflow {

using NamedTensors = std::map<std::string, Tensor>;

/// The module's own parameters, not copies, each name after `prefix`.
NamedTensors namedParameters(const nn::Module& module, const std::string& prefix = {});

/// Overwrites each parameter of `target` that `source` has under the same name.
void copyParameters(const nn::Module& source, const nn::Module& target);

/// With `addChecksum`, hasRightChecksum() will tell later whether the file has been damaged.
void saveTensors(const std::filesystem::path& path, const NamedTensors& tensors, Metadata metadata,
                 bool addChecksum = false);
bool hasRightChecksum(const Safetensors& file);

/// Fills each of `targets` from the array of its name. Throws Error if one is absent, has another
/// shape or is not finite.
void loadTensors(const Safetensors& file, const NamedTensors& targets);

} // namespace solarflow
