#include "field/Station.h"

#include <algorithm>

namespace solarflow {

float Station::over(const Interval& period) const
{
    using namespace std::chrono_literals;
    double sum = 0;
    double count = 0;
    for (Time start = period.start; start < period.end; start += 1h, ++count) {
        const auto hour = hours.find(start);
        if (hour == hours.end() || start + 1h > period.end)
            return missing;
        sum += hour->second;
    }
    return float(sum / count);
}

float Station::valueOf(const Field& field, const Grid& grid) const
{
    // A station on an edge, as most of SolarCube's are, is in the cell to its south and east.
    const auto index = [](const Axis& axis, double degrees) {
        return int(
            std::clamp(std::floor(axis.indexOf(degrees) + 0.5 + 1e-6), 0.0, axis.count - 1.0));
    };
    return field(index(grid.latitude, latitude), index(grid.longitude, longitude));
}

} // namespace solarflow
