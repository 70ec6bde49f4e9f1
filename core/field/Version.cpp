#include "field/Version.h"

namespace solarflow {

std::string productVersion()
{
    return "SolarFlow " SOLARFLOW_VERSION;
}

} // namespace solarflow
