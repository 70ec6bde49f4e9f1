#pragma once

#include "evaluation/Results.h"

namespace solarflow {

/// Every estimate in a station's cell beside its pyranometer, over the scored samples in which all
/// of them have a value.
struct GroundComparison
{
    /// The values of each row: these, then one for each model.
    enum Source : size_t { Pyranometer, Reference, Baseline, FirstModel };

    struct Hour
    {
        /// In the data set.
        size_t sample;
        Interval interval;
        /// By the station's mean solar time.
        Day day;
        /// W m-2.
        std::vector<double> values;
    };

    struct Total
    {
        Day day;
        /// kWh m-2.
        std::vector<double> values;
    };

    /// A day has totals if the station saw all of it, and its hours here hold this much of what the
    /// station measured. Every source is summed over those same hours.
    static constexpr double leastShareOfDay = 0.95;

    std::vector<Hour> hours{};
    std::vector<Total> totals{};

    /// `station` is an index into the results' stations.
    static GroundComparison at(const Results& results, size_t station);

    /// Against the pyranometer.
    ErrorSums hourlyErrors(size_t source) const;
    ErrorSums dailyErrors(size_t source) const;
};

} // namespace solarflow
