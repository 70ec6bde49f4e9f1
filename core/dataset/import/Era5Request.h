#pragma once

#include "field/Sample.h"

namespace solarflow {

/// A Python script that asks the Climate Data Store for ERA5's five radiation variables around each
/// site, from the first hour of `first` to the last of `last`, as one GRIB file a site and month.
std::string era5Request(const std::vector<Site>& sites, Day first, Day last);

} // namespace solarflow
