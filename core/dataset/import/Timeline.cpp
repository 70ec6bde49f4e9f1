#include "dataset/import/Timeline.h"

#include <algorithm>
#include <map>

namespace solarflow {

using namespace std::chrono;

Timeline::Timeline(std::vector<Interval> times)
    : m_times(std::move(times)), m_step(usualStep(m_times))
{
}

std::vector<Timeline::Share> Timeline::over(const Interval& period) const
{
    const auto next = std::ranges::lower_bound(m_times, period, isEarlier);
    const size_t place = next - m_times.begin();
    if (next != m_times.end() && *next == period)
        return {{place, 1}};
    const seconds length = lengthOf(period);
    if (length == 0s) {
        if (place > 0 && m_times[place - 1].end >= period.end)
            return {{place - 1, 1}};
        return {};
    }

    std::vector<Share> shares;
    for (auto entry =
             std::ranges::lower_bound(m_times, period.start - length, {}, &Interval::start);
         entry != m_times.end() && entry->start <= period.end + length; ++entry) {
        Interval stretch = *entry;
        if (lengthOf(stretch) == 0s) {
            stretch.start -= 2 * m_step > length ? m_step / 2 : 0s;
            stretch.end = stretch.start + m_step;
        }
        const seconds overlap =
            std::min(stretch.end, period.end) - std::max(stretch.start, period.start);
        if (overlap > 0s && lengthOf(stretch) <= length)
            shares.push_back({size_t(entry - m_times.begin()), duration<double>(overlap) / length});
    }
    return shares;
}

seconds commonest(const std::vector<seconds>& lengths)
{
    std::map<seconds, size_t> counts{{0s, 0}};
    for (const seconds length : lengths)
        ++counts[length];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

seconds usualStep(const std::vector<Interval>& times)
{
    std::vector<seconds> steps;
    for (size_t i = 1; i < times.size(); ++i)
        if (times[i].end != times[i - 1].end)
            steps.push_back(abs(times[i].end - times[i - 1].end));
    return commonest(steps);
}

Interval spanOf(const std::vector<Interval>& times)
{
    return {std::ranges::min(times, {}, &Interval::start).start,
            std::ranges::max(times, {}, &Interval::end).end};
}

} // namespace solarflow
