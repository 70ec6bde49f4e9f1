#pragma once

#include "field/Error.h"
#include "field/SampleSource.h"
#include "field/Station.h"

namespace solarflow {

/// A look at a data set's values, from a few hundred samples drawn at random.
struct DataSummary
{
    struct Histogram
    {
        Quantity quantity;
        /// Of equal bins from `low` to `high`, as shares of the valid cells. Empty without any.
        std::vector<double> shares{};
        double low = 0;
        double high = 0;
        double validFraction = 0;
    };

    /// Means over the same samples, for one hour of mean solar time. NaN for an absent source.
    struct Hour
    {
        double time = 0;
        double baseline = 0;
        double reference = 0;
        double station = 0;
    };

    size_t samplesRead = 0;
    /// The reference's if there is one, the baseline's, then each channel's.
    std::vector<Histogram> histograms{};
    bool hasReference = false;
    /// In the stations' cells if they have values; otherwise over the reference's cells.
    std::vector<Hour> day{};
    bool isAtStations = false;

    /// Of one site, or of all.
    static DataSummary of(const SampleSource& data, std::optional<int> site,
                          const std::vector<Station>& stations, const Progress& progress);
};

} // namespace solarflow
