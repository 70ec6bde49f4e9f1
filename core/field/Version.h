#pragma once

#include <string>

namespace solarflow {

/// "SolarFlow 0.1.0", as every written file records it.
std::string productVersion();

} // namespace solarflow
