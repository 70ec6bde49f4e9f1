#pragma once

#include "dataset/import/StationFiles.h"
#include "field/SampleSource.h"
#include "field/Settings.h"

namespace solarflow {

/// The resolution and the thresholds of quality control, which are the paper's by default.
std::vector<Setting> importSettings();

/// How arrays and images become samples.
std::vector<Setting> stackSettings();

/// The choices that a user may make. Left as they are, everything is imported in its usual role.
struct ImportOptions
{
    Pairing pairing = Pairing::Aligned;
    /// Variables, as seriesNamed() takes them. The reference may be "none". The conditions add to
    /// the usual ones, unless one of them is "none".
    std::string coarse{};
    std::string reference{};
    std::vector<std::string> conditions{};

    /// Empty for all.
    std::vector<int> tiles{};
    /// One cell that spans the region.
    std::optional<Grid> box{};
    /// Samples start at or after `from`, and before `to`.
    Time from = Time::min();
    Time to = Time::max();

    Settings settings{importSettings(), Preset::Paper};
    StationConvention station{};
    /// Go on although the sources are clearly shifted against each other.
    bool ignoresLag = false;

    /// For arrays and images: their scale and squares, the array to take from an HDF5 file, and
    /// what to call the values.
    Settings stackSettings{solarflow::stackSettings(), Preset::Paper};
    std::string array{};
    std::string name{};

    bool takes(const Interval& period) const { return period.start >= from && period.start < to; }
    bool takes(int tile) const;
    /// Differs for any other choices.
    uint64_t fingerprint() const;
};

// These read what a user typed, and throw Error if it is not of their form.

/// "NORTH,WEST,SOUTH,EAST", as the Climate Data Store orders it. East of 180 degrees is west.
Grid parseBox(const std::string& text);
/// "LAT,LON"
std::pair<double, double> parsePlace(const std::string& text);
/// A date, or a date and time, in UTC. With `isEnd`, a date alone means the end of that day.
Time parseMoment(const std::string& text, bool isEnd);

} // namespace solarflow
