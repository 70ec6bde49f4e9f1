#pragma once

#include "dataset/import/RawFiles.h"

namespace solarflow {

/// What a user's own table of readings may leave unsaid.
struct StationConvention
{
    /// Where a row's time is in the period that its value is the mean of.
    enum class Stamp { Start, Middle, End, Instant };

    std::optional<Stamp> stamp{};
    /// How many hours the table's clock is ahead of UTC.
    std::optional<double> utcOffset{};
    /// Latitude and longitude.
    std::optional<std::pair<double, double>> place{};
};

/// Throws Error for a word other than "start", "middle", "end" and "instant".
StationConvention::Stamp parseStamp(const std::string& key);

/// A pyranometer's global irradiance, as one file has it.
struct StationReadings
{
    std::string name;
    /// NaN if the file does not say.
    double latitude = missing;
    double longitude = missing;
    /// For a station of SolarCube, which is known by this alone.
    std::optional<int> tile{};
    /// UTC, distinct and in order.
    std::vector<Interval> times{};
    /// W m-2, or NaN.
    std::vector<float> values{};
};

/// Passes on the stations of a file one at a time. Throws Error, naming the line, for anything
/// that is damaged or can be read in two ways.
void readStationFile(const StationFile& file, const StationConvention& convention,
                     const std::function<void(const StationReadings&)>& sink);

/// The headings by which a table is known to hold a station's readings.
std::vector<std::string> stationTableHeadings();
bool isSurfradFile(const std::filesystem::path& path);

} // namespace solarflow
