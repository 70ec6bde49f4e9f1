#pragma once

#include "inference/Model.h"

namespace solarflow {

inline constexpr const char* defaultModelName = "solarflowrefiner";
/// A run's result, in its folder.
inline constexpr const char* runModelFileName = "model.safetensors";

/// The models in share/solarflow/models beside the program, the default first, and then the
/// methods that need no weights.
std::vector<std::string> shippedModelNames();

/// Those of them whose channels and target a data set has. `bicubic` always does.
std::vector<std::string> shippedModelsFor(const SampleSource& data);

/// Opens a shipped model by its name, or else a model file or a run's folder. Throws Error if
/// `reference` is none of them.
Model openModel(const std::string& reference, const Device& device);

} // namespace solarflow
