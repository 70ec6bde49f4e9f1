#pragma once

#include "field/Interval.h"

#include <optional>
#include <string_view>

namespace solarflow {

/// How to read 01/06/2018. Other spellings do not depend on it.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

struct WrittenTime
{
    /// In UTC if the text has a zone, and otherwise by the writer's clock.
    Time time;
    bool hasClock = false;
    bool hasZone = false;
};

/// A date with a four-digit year, then perhaps a time of day and a zone: "2018-06-01T17:00Z",
/// "1.6.2018 17:00", "Jun 1, 2018 5:00 PM", "201806011700". Nothing for any other text.
std::optional<WrittenTime> parseTime(std::string_view text, DateOrder order = DateOrder::Unknown);

/// The units of a CF time coordinate.
struct TimeUnits
{
    double seconds;
    Time epoch;
};

/// From "hours since 1900-01-01 00:00:00.0". Nothing for other text, nor for months and years,
/// which have no fixed length.
std::optional<TimeUnits> parseTimeUnits(std::string_view text);

} // namespace solarflow
