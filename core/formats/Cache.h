#pragma once

#include <filesystem>

namespace solarflow {

/// Where the user's copies of things that can be made or fetched again are kept:
/// $XDG_CACHE_HOME/solarflow, or ~/.cache/solarflow. It need not exist yet.
std::filesystem::path cacheFolder();

} // namespace solarflow
