#pragma once

#include "field/SampleSource.h"
#include "field/Station.h"

#include <memory>

namespace solarflow {

/// A stored data set's folder, or simulated:SAMPLES:SEED. Throws Error if it is neither.
std::shared_ptr<SampleSource> openDataset(const std::string& reference);

/// None unless it was imported with some. Throws Error if their file is damaged.
std::vector<Station> stationsOf(const SampleSource& data);

/// A reference to the same data set that stays good in another working folder.
std::string lastingReference(const std::string& reference);

} // namespace solarflow
