#include "dataset/Geography.h"

#include <algorithm>
#include <cstdint>

// The file that resources/derive.py writes, as part of the program.
asm(".pushsection .rodata\n"
    ".balign 4\n"
    "geographyBegin: .incbin \"" SOLARFLOW_GEOGRAPHY "\"\n"
    "geographyEnd:\n"
    ".popsection");

namespace solarflow {

struct PackedPoint
{
    int16_t longitude;
    int16_t latitude;
};

struct PackedOutline
{
    int32_t kind;
    int32_t count;
};

extern "C" [[gnu::visibility("hidden")]] const PackedOutline geographyBegin[],
    geographyEnd[]; // NOLINT(*-c-arrays)

std::vector<Outline> outlinesNear(const Grid& grid)
{
    constexpr float unit = 1.F / 180;
    const auto overlaps = [](const Axis& axis, double low, double high) {
        return std::abs((low + high) / 2 - axis.middle()) <=
               (high - low + std::abs(axis.step) * axis.count) / 2;
    };
    std::vector<Outline> outlines;
    for (const PackedOutline* packed = geographyBegin; packed < geographyEnd;) {
        const std::span points(reinterpret_cast<const PackedPoint*>(packed + 1), packed->count);
        const auto [west, east] = std::ranges::minmax(points, {}, &PackedPoint::longitude);
        const auto [south, north] = std::ranges::minmax(points, {}, &PackedPoint::latitude);
        for (const float turn : {-360.F, 0.F, 360.F}) {
            if (!overlaps(grid.latitude, south.latitude * unit, north.latitude * unit) ||
                !overlaps(grid.longitude, west.longitude * unit + turn,
                          east.longitude * unit + turn))
                continue;
            Outline& outline = outlines.emplace_back(Outline::Kind(packed->kind));
            for (const PackedPoint point : points)
                outline.points.push_back({point.longitude * unit + turn, point.latitude * unit});
        }
        packed = reinterpret_cast<const PackedOutline*>(points.data() + points.size());
    }
    return outlines;
}

Field landMask(const Grid& grid)
{
    // A cell is land if its parallel crosses the coast an odd number of times to the west of it.
    Field land(grid);
    for (const auto& [kind, points] : outlinesNear(grid)) {
        if (kind != Outline::Kind::Coast)
            continue;
        for (size_t i = 1; i < points.size(); ++i) {
            const double rowA = grid.latitude.indexOf(points[i - 1].latitude);
            const double rowB = grid.latitude.indexOf(points[i].latitude);
            const double end = std::min<double>(std::max(rowA, rowB), grid.rows());
            for (int row = std::max(0, int(std::ceil(std::min(rowA, rowB)))); row < end; ++row) {
                const double crossing = grid.longitude.indexOf(std::lerp(
                    points[i - 1].longitude, points[i].longitude, (row - rowA) / (rowB - rowA)));
                for (int column = std::max(0, int(std::ceil(crossing))); column < grid.columns();
                     ++column)
                    land(row, column) = 1 - land(row, column);
            }
        }
    }
    return land;
}

} // namespace solarflow
