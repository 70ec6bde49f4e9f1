#pragma once

#include "formats/NetcdfFile.h"
#include "support/Support.h"

namespace solarflow {

/// Writes one variable through time in the forms that ERA5 and other products come in. As it
/// stands, it is a day of ERA5's ssrd around 50°N 6°E.
struct GridFixture
{
    enum class Form {
        /// NetCDF-4 with valid_time, as the Climate Data Store writes it now.
        New,
        /// NetCDF-3, packed, with hours since 1900.
        Old,
        /// Another producer's NetCDF-4, with nothing of ECMWF's in it.
        Plain
    };

    /// Midnight of 1 June 2018.
    static Time day() { return std::chrono::sys_days(std::chrono::year(2018) / 6 / 1); }
    /// From `first` to `last` hours after day().
    static std::vector<Time> stampsFrom(double first, double last, double step = 1);
    /// A cloudless day at 6°E in W m-2, and its mean over the hour that ends at `stamp`.
    static double sunshine(Time time);
    static double hourlySunshine(Time stamp);
    /// Half-hourly instants of sunshine() on a finer grid that runs northward, as SARAH has them.
    static GridFixture satellite();

    std::string name = "ssrd";
    std::string units = "J m**-2";
    Form form = Form::New;
    Grid grid{{51, -0.25, 7}, {5, 0.25, 9}};
    std::vector<Time> stamps = stampsFrom(0, 24);
    /// In `units`; NaN is missing.
    std::function<double(Time, double latitude, double longitude)> value =
        [](Time stamp, double, double) { return 3600 * hourlySunshine(stamp); };

    /// Stores (time, longitude, latitude).
    bool isTransposed = false;
    /// Stores the longitudes from 0 to 360, in ascending order.
    bool sortsLongitudes = false;
    /// Adds an expver dimension. From this time on, only the preliminary entry has values; before
    /// it, that entry is wrong.
    std::optional<Time> finalUntil{};
    /// Adds time bounds that reach this far back from each stamp.
    std::optional<std::chrono::seconds> bounds{};
    std::string calendar = "gregorian";
    Attributes attributes{};

    void writeNetcdf(const fs::path& path) const;
    /// GRIB messages of one-hour sums.
    std::string grib(long parameter = 169, const std::string& marsClass = "ea") const;
};

} // namespace solarflow
