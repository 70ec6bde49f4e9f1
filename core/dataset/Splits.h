#pragma once

#include "field/Sample.h"

namespace solarflow {

/// With fewer days than this, every sample is a test sample.
inline constexpr size_t fewestDaysToSplit = 5;

/// Splits 70/10/20 by whole UTC days, month by month so that each split has every season. A day
/// goes to one split at all sites, because neighbouring tiles overlap and share their weather.
void assignSplits(std::vector<SampleInfo>& samples);

} // namespace solarflow
