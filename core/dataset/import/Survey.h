#pragma once

#include "dataset/import/Series.h"

namespace solarflow {

/// What some files hold, learned without reading their fields.
struct Survey
{
    RawFiles files;
    /// Of the NetCDF and GRIB files.
    std::vector<Series> series{};
    /// Of the site lists, by tile.
    std::map<int, Site> sites{};

    /// Throws Error for a file that is missing or damaged, or named and of an unknown kind.
    static Survey of(const std::vector<std::filesystem::path>& paths, const Progress& progress);
};

} // namespace solarflow
