#pragma once

#include "dataset/import/RawFiles.h"
#include "field/Interval.h"
#include "formats/Hdf5Frames.h"

namespace solarflow {

/// One year of one SolarCube tile, read as hourly means.
class SolarCubeYear
{
public:
    /// Archives are unpacked into `scratch`, where their files have no name and so cannot be left
    /// behind. Throws Error if a variable is absent, damaged or of another shape than the rest.
    SolarCubeYear(const TileYearFiles& files, int year, const std::filesystem::path& scratch,
                  const Progress& progress);

    /// Throws the Error that the constructor would for an absent variable, without unpacking.
    static void requireComplete(const TileYearFiles& files);

    int rows() const { return m_frames.begin()->second->rows(); }
    int columns() const { return m_frames.begin()->second->columns(); }
    /// The hours that it has all four frames of.
    Interval period() const { return m_period; }

    /// The mean of the frames at 0, 15, 30 and 45 minutes, each cell over those that have it.
    Field hourlyMean(const std::string& variable, Time start) const;

private:
    std::map<std::string, std::unique_ptr<Hdf5Frames>> m_frames;
    Interval m_period;
};

} // namespace solarflow
