#pragma once

namespace solarflow {

/// Evenly spaced cell centres.
struct Axis
{
    double first = 0;
    double step = 1;
    int count = 0;

    /// `count` cells between two outer edges.
    static Axis between(double firstEdge, double lastEdge, int count)
    {
        const double step = (lastEdge - firstEdge) / count;
        return {firstEdge + step / 2, step, count};
    }

    double at(double index) const { return first + index * step; }
    double indexOf(double coordinate) const { return (coordinate - first) / step; }
    double middle() const { return at((count - 1) / 2.0); }
    bool operator==(const Axis&) const = default;
};

/// Row 0 is north and column 0 west, in degrees. Longitude keeps rising across the 180th meridian.
struct Grid
{
    Axis latitude;
    Axis longitude;
    /// False for flow fields and images, whose axes count fine cells from the lower left corner.
    bool isGeographic = true;

    /// The most cells that any file may declare for one field.
    static constexpr long maxCells = 4096L * 4096;

    /// One that is not geographic.
    static Grid plain(int rows, int columns)
    {
        return {Axis::between(rows, 0, rows), Axis::between(0, columns, columns), false};
    }

    int rows() const { return latitude.count; }
    int columns() const { return longitude.count; }
    bool operator==(const Grid&) const = default;
};

struct Cell
{
    int row = 0;
    int column = 0;

    bool operator==(const Cell&) const = default;
};

} // namespace solarflow
