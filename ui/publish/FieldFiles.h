#pragma once

#include "formats/StagedFolder.h"
#include "inference/Predictor.h"

namespace solarflow {

/// Predicts some samples into a folder of CF NetCDF files, one a tile, which name the model, its
/// settings, the seed and the version. Returns the caveats that they carry.
std::vector<std::string> writeFields(const Predictor& predictor, const SampleSource& data,
                                     const std::vector<size_t>& indices,
                                     const Destination& destination, bool keepsLevels,
                                     const Progress& progress);

} // namespace solarflow
