#pragma once

#include "field/Interval.h"

#include <map>
#include <optional>

namespace solarflow {

/// One number for each period, by its start.
using Curve = std::map<Time, double>;

/// How far one source's day runs behind another's; negative if it runs ahead.
struct Lag
{
    double minutes = 0;
    /// The whole hours, if the sources agree far better when shifted by them; otherwise 0.
    int clearHours = 0;
};

/// Compares the two mean daily curves at each whole-hour shift. Nothing if they share fewer than
/// eight times of day.
std::optional<Lag> measureLag(const Curve& first, const Curve& second);

} // namespace solarflow
