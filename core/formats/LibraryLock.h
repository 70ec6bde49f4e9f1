#pragma once

#include <mutex>

namespace solarflow {

/// Held around every call into NetCDF-C or HDF5. They share state, and crash if two threads enter
/// them at once, even on different files.
[[nodiscard]] std::unique_lock<std::recursive_mutex> lockFileLibraries();

} // namespace solarflow
