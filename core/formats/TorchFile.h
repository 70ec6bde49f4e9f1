#pragma once

#include "formats/PickledTensors.h"

namespace solarflow {

/// What torch.save() wrote, as data: nothing in the file is ever run.
struct TorchFile
{

    std::filesystem::path path;
    /// As readPickle() gives it.
    Json content;
    /// The values of a tensor in `content`. Throws Error if they are damaged or not float32.
    std::function<PickledArray(const Json& tensor)> read;
};

/// Throws Error if the file is missing, cut off or of another kind.
TorchFile openTorchFile(const std::filesystem::path& path);

} // namespace solarflow
