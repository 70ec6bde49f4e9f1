#pragma once

#include "dataset/import/ImportPlan.h"

namespace solarflow {

/// Gives a plan the hourly means of the stations that lie on its sites, within its period. Throws
/// Error for a station whose place is unknown, or whose clock clearly disagrees with the sun.
void addStations(ImportPlan& plan, const std::vector<StationFile>& files,
                 const ImportOptions& options, const Progress& progress);

} // namespace solarflow
