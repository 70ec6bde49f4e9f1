#pragma once

#include "field/Sample.h"

#include <map>

namespace solarflow {

/// SolarCube's site list, by tile. Each site's grid is one cell that spans the whole tile, since
/// only the HDF5 files know its size. Throws Error, naming the line, for an unusable row.
std::map<int, Site> readSiteList(const std::filesystem::path& path);

} // namespace solarflow
