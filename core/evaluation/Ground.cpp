#include "evaluation/Ground.h"

#include <algorithm>

namespace solarflow {
namespace {

using namespace std::chrono;

seconds solarOffset(const Station& station)
{
    return seconds(std::lround(240 * std::remainder(station.longitude, 360)));
}

/// In kWh m-2. NaN unless its hours run without a gap from a dim one to a dim one.
double measuredOn(Day day, const Station& station)
{
    const Time start = day - solarOffset(station) - 30min;
    const std::ranges::subrange own(station.hours.lower_bound(start),
                                    station.hours.lower_bound(start + 24h));
    double sum = 0;
    float peak = 0;
    for (const auto& [time, value] : own) {
        sum += value;
        peak = std::max(peak, value);
    }
    const long count = std::ranges::distance(own);
    if (count == 0 || own.back().first - own.front().first != hours(count - 1))
        return missing;
    return count == 24 || std::max(own.front().second, own.back().second) <= peak / 10 ? sum / 1000
                                                                                       : missing;
}

template <typename Row>
ErrorSums errorsOf(const std::vector<Row>& rows, size_t source)
{
    ErrorSums sums;
    for (const Row& row : rows) {
        const double error = row.values[source] - row.values[GroundComparison::Pyranometer];
        sums += {1, error, std::abs(error), error * error};
    }
    return sums;
}

} // namespace

GroundComparison GroundComparison::at(const Results& results, size_t station)
{
    const std::vector<Station>& stations = *results.stations;
    const Station& own = stations[station];
    const size_t place =
        std::ranges::count(std::span(stations).first(station), own.tile, &Station::tile);
    GroundComparison comparison;
    std::map<Day, std::vector<double>> sums;
    for (const auto& scene : results.scenes) {
        if (results.data->description().sites[scene->info.site].tile != own.tile)
            continue;
        const Interval& interval = scene->info.interval;
        Hour hour{scene->index,
                  interval,
                  floor<days>(interval.middle() + solarOffset(own)),
                  {own.over(interval), scene->facts->referenceAtStations[place],
                   scene->facts->baselineAtStations[place]}};
        if (!std::ranges::all_of(hour.values, isValid))
            continue;
        for (const auto& score : scene->scores)
            hour.values.push_back(score->atStations[place]);
        std::vector<double>& sum = sums.try_emplace(hour.day, hour.values.size()).first->second;
        for (size_t i = 0; i < sum.size(); ++i)
            sum[i] +=
                hour.values[i] * (duration<double>(interval.end - interval.start) / 1h) / 1000;
        comparison.hours.push_back(std::move(hour));
    }
    for (const auto& [day, values] : sums)
        if (values[Pyranometer] >= leastShareOfDay * measuredOn(day, own))
            comparison.totals.push_back({day, values});
    return comparison;
}

ErrorSums GroundComparison::hourlyErrors(size_t source) const
{
    return errorsOf(hours, source);
}

ErrorSums GroundComparison::dailyErrors(size_t source) const
{
    return errorsOf(totals, source);
}

} // namespace solarflow
