#pragma once

#include "field/Field.h"
#include "field/Interval.h"

#include <map>

namespace solarflow {

/// A pyranometer on one of a data set's tiles.
struct Station
{
    std::string name;
    /// In the longitudes of the tile's grid.
    double latitude = 0;
    double longitude = 0;
    int tile = 0;
    /// Mean global irradiance in W m-2, by the start of the UTC hour.
    std::map<Time, float> hours{};

    /// NaN unless the period is whole hours that all have a value.
    float over(const Interval& period) const;
    /// In the cell of its tile's grid that it stands in.
    float valueOf(const Field& field, const Grid& grid) const;
};

} // namespace solarflow
