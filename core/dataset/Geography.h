#pragma once

#include "field/Field.h"

namespace solarflow {

/// A line from Natural Earth, good to about 0.02 degrees.
struct Outline
{
    enum class Kind { Coast, Lake, Border, Province };
    struct Point
    {
        float longitude;
        float latitude;
    };

    Kind kind;
    std::vector<Point> points;

    /// Land that spans the 180th meridian is cut along it. Whether that cut, where there is no
    /// coast, is what leads to a point.
    bool isCut(size_t i) const
    {
        return i > 0 && points[i - 1].longitude == points[i].longitude &&
               std::abs(std::abs(points[i].longitude) - 180) < 0.01;
    }
};

/// The whole outlines whose bounding boxes touch a grid, in the grid's longitudes.
std::vector<Outline> outlinesNear(const Grid& grid);

/// 1 on land and 0 at sea.
Field landMask(const Grid& grid);

} // namespace solarflow
