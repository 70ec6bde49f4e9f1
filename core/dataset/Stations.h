#pragma once

#include "field/Station.h"

#include <filesystem>

namespace solarflow {

inline constexpr const char* stationsFileName = "stations.json";

/// Those of a stored data set, if it has any. Throws Error if their file is damaged.
std::vector<Station> readStations(const std::filesystem::path& folder);
void writeStations(const std::filesystem::path& folder, const std::vector<Station>& stations);

} // namespace solarflow
