#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace solarflow {

/// ResShift's eta for t from 0 to `steps`: how far the state has shifted towards the baseline.
inline std::vector<double> resShiftSchedule(int steps, double kappa)
{
    constexpr double lastRoot = 0.99;
    constexpr double power = 0.3;
    const double firstRoot = std::min(0.04 / kappa, 0.04);
    std::vector<double> eta(steps + 1);
    for (int t = 1; t <= steps; ++t)
        eta[t] = std::pow(
            firstRoot * std::pow(lastRoot / firstRoot, std::pow((t - 1.0) / (steps - 1), power)),
            2);
    return eta;
}

} // namespace solarflow
