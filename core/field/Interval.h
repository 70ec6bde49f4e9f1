#pragma once

#include <chrono>
#include <string>

namespace solarflow {

/// UTC.
using Time = std::chrono::sys_seconds;
using Day = std::chrono::sys_days;

/// The period that a value is the mean of. An instant has start = end.
struct Interval
{
    Time start;
    Time end;

    static Interval hourFrom(Time start) { return {start, start + std::chrono::hours(1)}; }

    /// Samples that are not geographic have no time, but a case (a flow or an image) and a number
    /// in it, both from 0. A case takes the place of a day, so splits and bootstraps keep it whole.
    static Interval ofCase(int64_t number, int64_t part)
    {
        const Time time = Day(std::chrono::days(number)) + std::chrono::seconds(part);
        return {time, time};
    }
    static constexpr int64_t maxParts = 86'400;
    int64_t caseNumber() const { return day().time_since_epoch().count(); }
    int64_t partNumber() const { return (start - day()).count(); }

    Time middle() const { return start + (end - start) / 2; }
    Day day() const { return std::chrono::floor<std::chrono::days>(start); }
    bool operator==(const Interval&) const = default;
};

inline int64_t secondsSince1970(Time time)
{
    return time.time_since_epoch().count();
}

inline Time timeFromSeconds(int64_t seconds)
{
    return Time(std::chrono::seconds(seconds));
}

/// "2018-06-01T17:00:00Z"
std::string isoTime(Time time);

} // namespace solarflow
