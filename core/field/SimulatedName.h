#pragma once

#include <string>

namespace solarflow {

/// Whether a reference to a data set is "simulated:…", whose samples are made when they are asked
/// for, rather than a path.
inline bool isSimulatedName(const std::string& reference)
{
    return reference.starts_with("simulated:");
}

} // namespace solarflow
