#pragma once

#include "formats/Safetensors.h"
#include "inference/Device.h"
#include "networks/Parameters.h"

// Named tensors to and from safetensors files.

namespace solarflow {

/// With `addChecksum`, openIfWhole() will tell later whether the file has been damaged.
void saveTensors(const std::filesystem::path& path, const NamedTensors& tensors, Metadata metadata,
                 bool addChecksum = false);
/// Null if the file is absent or cut off, or its content has changed since it was saved.
std::unique_ptr<Safetensors> openIfWhole(const std::filesystem::path& path);

/// Changes with any of the network's weights.
uint64_t fingerprintOf(const nn::Module& network);

void moveToDevice(nn::Module& network, const Device& device);

/// The same memory, which must only be read.
Tensor viewOf(const ArrayView& array);

/// Throws Error, naming `name` and `file`, if the array has another shape or is not finite.
void loadTensor(const ArrayView& array, const Tensor& target, const std::string& name,
                const std::filesystem::path& file);

/// Fills each of `targets` from the array of its name. An absent one is an Error too.
void loadTensors(const Safetensors& file, const NamedTensors& targets);

} // namespace solarflow
