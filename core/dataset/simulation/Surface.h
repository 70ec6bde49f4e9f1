#pragma once

#include "dataset/simulation/Sun.h"
#include "field/Sample.h"

namespace solarflow {

/// The ground under a tile on one day, and the air above it. Fields are on the site's grid.
struct Surface
{
    /// `land` is the site's landMask().
    Surface(const Site& site, const Field& land, Day day, Random random);

    /// Reflectances at 0.47 and 0.86 µm, and over all of the solar spectrum.
    Field blue;
    Field nearInfrared;
    Field albedo;
    /// The cloudless brightness temperature at 13.3 µm, in K.
    Field temperature;
    double elevationMetres;
    double linkeTurbidity;
};

} // namespace solarflow
