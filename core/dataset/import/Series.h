#pragma once

#include "dataset/import/Timeline.h"
#include "dataset/import/Variable.h"

#include <memory>

namespace solarflow {

/// One quantity at one resolution, gathered from any number of files, periods and regions.
struct Series
{
    /// Never empty. Where they overlap, an earlier one wins.
    std::vector<std::shared_ptr<const Variable>> parts;

    const Variable& first() const { return *parts.front(); }
    /// As the files call it.
    const std::string& name() const { return first().quantity.name; }
    double step() const { return std::abs(first().grid.longitude.step); }
    /// "ssrd@0.25", by which seriesNamed() finds it.
    std::string choice() const;
    /// "ssrd of era5.grib"
    Text label() const;
    /// Nothing for a field that never changes.
    std::optional<Interval> span() const;
    bool covers(const Grid& grid) const;
    /// Throws Error, naming the file, if a part has a problem.
    void requireReadable() const;
};

std::vector<Series> gatherSeries(std::vector<Variable> variables);

/// The series that `choice` names, each with only its matching parts. A choice is a variable's
/// name in any letter case, perhaps after "FILE:" with any part of the file's path, and perhaps
/// before "@STEP" with the size of its cells in degrees.
std::vector<Series> seriesNamed(const std::vector<Series>& all, const std::string& choice);

/// A series on one site's grid. It is for one thread.
class SeriesReader
{
public:
    /// Uses the parts that cover `area`, and resamples them to `grid`. Throws Error if none does,
    /// or if they have no usable time.
    SeriesReader(const Series& series, const Grid& area, const Grid& grid);

    /// In order. Empty for a field that never changes.
    const std::vector<Interval>& times() const { return m_timeline.times(); }
    /// How many times occur in more than one file.
    size_t repeatedTimes() const { return m_repeatedTimes; }

    /// The mean over a period, each cell over the frames that have it. Nothing if the frames leave
    /// out too much of the period.
    std::optional<Field> over(const Interval& period);

private:
    struct Part
    {
        std::shared_ptr<const Variable> variable;
        Grid cover;
    };

    struct Frame
    {
        Interval time;
        bool isPreliminary;
        size_t part;
        size_t index;
    };

    std::vector<Interval> differencedTimes(const std::vector<Interval>& sums) const;
    Field stored(const Interval& time);
    Field read(const Frame& frame);
    Field at(const Interval& time);

    Grid m_grid;
    std::vector<Part> m_parts;
    /// By time, the final release first.
    std::vector<Frame> m_frames;
    Timeline m_timeline;
    size_t m_repeatedTimes = 0;
    /// One file is open at a time, since there may be thousands.
    size_t m_openPart = 0;
    FrameReader m_reader;
};

} // namespace solarflow
