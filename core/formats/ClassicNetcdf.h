#pragma once

#include <optional>
#include <string_view>

namespace solarflow {

/// How many bytes a NetCDF-3 file (CDF-1, 2 or 5) must have to hold what its header declares.
/// Nothing if `beginning` does not start with a whole header.
std::optional<double> classicNetcdfLength(std::string_view beginning);

} // namespace solarflow
