#pragma once

#include "field/Sample.h"

namespace solarflow {

/// The latitude and longitude of a site's station, or of its middle if it has none.
inline std::pair<double, double> placeOf(const Site& site)
{
    if (!std::isnan(site.latitude))
        return {site.latitude, site.longitude};
    return {site.grid.latitude.middle(), site.grid.longitude.middle()};
}

} // namespace solarflow
