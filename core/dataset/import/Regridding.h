#pragma once

#include "field/Field.h"

#include <functional>
#include <optional>
#include <string>

// Between the grids of files, whose axes may run either way in either longitude convention, and
// those of sites, which are north up.

namespace solarflow {

/// Consecutive rows and columns of a file's grid. Columns go on from the last to the first.
struct Window
{
    int row = 0;
    int column = 0;
    int rows = 1;
    int columns = 1;
};

/// The same points, north up, with the western longitude from -180 to 180.
Grid northUp(const Grid& grid);
/// "61 x 51 at 0.05°, latitude 52 to 49, longitude 5 to 7.5"
std::string gridText(const Grid& grid);
/// The cell of a north-up grid that holds a place, if one does.
std::optional<Cell> cellAt(const Grid& grid, double latitude, double longitude);

/// The points of `source` that resampling to `target` uses, north up in `target`'s longitudes.
/// Nothing if `source` stops more than one of its cells short of `target`'s outermost centres.
std::optional<Grid> coverOf(const Grid& source, const Grid& target);
/// The cells of `source` whose centres are within the outer edges of `area`, if there are any.
std::optional<Grid> cellsWithin(const Grid& source, const Grid& area);

/// The values at `part`, which one of those two gave for `source`.
Field cut(const std::function<Field(const Window&)>& read, const Grid& source, const Grid& part);
/// A window of a field that is in a file's order.
Field windowOf(Field field, const Window& window);

/// Copies where the grids share their points, averages onto a coarser grid and otherwise
/// interpolates. A cell is missing if the nearest one of `field` is.
Field resample(Field field, const Grid& from, const Grid& to);

} // namespace solarflow
