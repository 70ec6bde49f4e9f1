#pragma once

#include "field/Error.h"
#include "formats/Json.h"

// The tensors in files that torch.save() wrote. Nothing in such a file is ever run.

namespace solarflow {

struct PickledArray
{
    std::vector<int64_t> shape;
    /// Row-major.
    std::vector<float> values;
};

Error damagedCheckpoint(const std::filesystem::path& path);

/// The values of a tensor that readPickle() describes, from the bytes of its storage. Throws Error,
/// naming `path`, if they are damaged or not float32.
PickledArray gatherTensor(const Json& tensor, std::string_view storage,
                          const std::filesystem::path& path);

/// The float32 tensors of a dictionary of weights in the format that PyTorch wrote before 1.6.
/// Throws Error if the file is missing, cut off or of another kind.
std::map<std::string, PickledArray> readLegacyWeights(const std::filesystem::path& path);

} // namespace solarflow
