#pragma once

#include "field/SampleSource.h"

// The SolarCube and ERA5 benchmark, as the importer and the simulator both produce it.

namespace solarflow {

inline constexpr int framesPerHour = 4;

/// ERA5's five radiation channels, of which the first is the baseline, then SolarCube's five.
DataDescription solarDescription();

/// The 12 tiles that pass the paper's quality control, with 0.25 degree coarse grids.
std::vector<Site> paperSites();

/// "Fort Peck" for "fpk"; the code itself for a station that is not one of SolarCube's.
std::string stationName(const std::string& code);

/// A sample from fields in the order of solarDescription()'s channels.
Sample solarSample(const Site& site, Interval interval, std::vector<Field> channels,
                   Field reference);

/// A solar channel's long name as a translatable text; any other name as it is.
Text quantityName(const Quantity& quantity);

} // namespace solarflow
