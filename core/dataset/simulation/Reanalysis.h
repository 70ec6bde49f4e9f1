#pragma once

#include "dataset/simulation/Clouds.h"
#include "dataset/simulation/Surface.h"

namespace solarflow {

/// An hour's ssrd, ssr, ssrdc, fdir and cdir on the site's coarse grid, in W m-2, from the
/// forecast's clouds and its own idea of the aerosol. It never sees the true irradiance.
std::vector<Field> simulateReanalysis(const Site& site, const Surface& surface,
                                      const Clouds& clouds, const Clouds::State& forecast,
                                      Interval hour, Random random);

} // namespace solarflow
