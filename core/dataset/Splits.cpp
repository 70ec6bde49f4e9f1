#include "dataset/Splits.h"

#include <algorithm>
#include <array>
#include <map>

namespace solarflow {

void assignSplits(std::vector<SampleInfo>& samples)
{
    std::map<Day, int> samplesOn;
    for (const SampleInfo& sample : samples)
        ++samplesOn[sample.interval.day()];

    std::vector<Day> days;
    days.reserve(samplesOn.size());
    for (const auto& [day, count] : samplesOn)
        days.push_back(day);
    constexpr uint64_t papersSeed = 42;
    Random(papersSeed).shuffle(days);
    std::ranges::stable_sort(days, {}, [](Day day) {
        const std::chrono::year_month_day date(day);
        return date.year() / date.month();
    });

    // Each day goes to the split furthest below its share. The counts run on from month to month,
    // so that months of a day or two do not all go to training.
    constexpr std::array shares{0.7, 0.1, 0.2};
    std::array<double, 3> counts{};
    double total = 0;
    std::map<Day, Split> splitOf;
    for (const Day day : days) {
        total += samplesOn[day];
        const bool mustFillEmpty =
            std::ssize(days) - std::ssize(splitOf) <= std::ranges::count(counts, 0);
        const int neediest = std::ranges::max({0, 2, 1}, {}, [&](int split) {
            return std::pair(mustFillEmpty && counts[split] == 0,
                             shares[split] * total - counts[split]);
        });
        counts[neediest] += samplesOn[day];
        splitOf[day] = days.size() < fewestDaysToSplit ? Split::Test : Split(neediest);
    }
    for (SampleInfo& sample : samples)
        sample.split = splitOf[sample.interval.day()];
}

} // namespace solarflow
