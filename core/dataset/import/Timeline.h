#pragma once

#include "field/Interval.h"

#include <vector>

namespace solarflow {

/// A mean over a period needs values for this much of it.
inline constexpr double leastCoverage = 0.75;

/// The times of a series, and how they add up to other periods.
class Timeline
{
public:
    struct Share
    {
        size_t index;
        /// The fraction of the period that this entry stands for.
        double weight;
    };

    Timeline() = default;
    /// `times` are distinct and in order.
    explicit Timeline(std::vector<Interval> times);

    const std::vector<Interval>& times() const { return m_times; }

    /// An instant stands for the step that it begins, as a satellite's scan does; with only one
    /// to a period, it stands for the step around it. Entries that stand for more time than the
    /// period has do not count. A period that is an instant takes the entry that holds it.
    std::vector<Share> over(const Interval& period) const;

private:
    std::vector<Interval> m_times;
    std::chrono::seconds m_step{};
};

inline std::chrono::seconds lengthOf(const Interval& interval)
{
    return interval.end - interval.start;
}

inline bool isEarlier(const Interval& a, const Interval& b)
{
    return std::pair(a.start, a.end) < std::pair(b.start, b.end);
}

/// The shortest of the most frequent; zero if there are none.
std::chrono::seconds commonest(const std::vector<std::chrono::seconds>& lengths);
/// The commonest distance between the ends of successive entries.
std::chrono::seconds usualStep(const std::vector<Interval>& times);
/// From the first start to the last end. There must be an entry.
Interval spanOf(const std::vector<Interval>& times);

} // namespace solarflow
