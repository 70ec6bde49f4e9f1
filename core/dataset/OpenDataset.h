#pragma once

#include "field/SampleSource.h"
#include "field/SimulatedName.h"
#include "field/Station.h"

#include <memory>

namespace solarflow {

/// Samples that are made when they are asked for. `kind` is solar, navier-stokes or darcy, and only
/// the last two take a scale. Throws Error for anything else.
std::shared_ptr<SampleSource> simulatedData(const std::string& kind, size_t count, uint64_t seed,
                                            std::optional<double> scale);

/// A stored data set's folder, or simulated:SAMPLES:SEED[:KIND[:SCALE]]. Throws Error if it is
/// neither.
std::shared_ptr<SampleSource> openDataset(const std::string& reference);

/// None unless it was imported with some. Throws Error if their file is damaged.
std::vector<Station> stationsOf(const SampleSource& data);

/// A reference to the same data set that stays good in another working folder.
std::string lastingReference(const std::string& reference);

} // namespace solarflow
