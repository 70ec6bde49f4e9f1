#pragma once

#include "inference/Model.h"

namespace solarflow {

inline constexpr const char* defaultModelName = "solarflowrefiner";
/// What every comparison includes.
inline constexpr const char* baselineModelName = "bicubic";
/// A run's result, in its folder.
inline constexpr const char* runModelFileName = "model.safetensors";

/// share/solarflow, beside the program's own folder.
std::filesystem::path sharedFolder();

/// The models in its folder `models`, and then the methods that need no weights. Those that are
/// named after their method come first, in the methods' order.
std::vector<std::string> shippedModelNames();

/// Those of them whose channels and target a data set has, the one to start with first. `bicubic`
/// always does. On real data it goes before the models that see no fine channel, which have not
/// beaten it there.
std::vector<std::string> shippedModelsFor(const SampleSource& data);

/// Opens a shipped model by its name, or else a model file or a run's folder. Throws Error if
/// `reference` is none of them.
Model openModel(const std::string& reference, const Device& device);

} // namespace solarflow
