#pragma once

#include "inference/Model.h"

namespace solarflow {

struct TorchFile;

/// The averaged weights in a checkpoint of the SolarFlowRefiner authors' code, as a model that
/// predicts exactly as that code does. `solar` names the target and the channels that the file may
/// ask for. Throws Error, naming the file, if it is not such a checkpoint.
Model convertAuthorsCheckpoint(const TorchFile& file, const DataDescription& solar,
                               const Device& device);

} // namespace solarflow
