#pragma once

#include "dataset/import/RawFiles.h"
#include "dataset/import/Regridding.h"
#include "field/Sample.h"

namespace solarflow {

/// Reads a window of one frame, in the file's own order. It is for one thread.
using FrameReader = std::function<Field(size_t frame, const Window&)>;

/// One gridded variable of one file, whatever its format.
struct Variable
{
    /// For messages.
    std::string file;
    /// Under the file's name for it, in the units that its frames are read in.
    Quantity quantity;
    /// In the file's own order, in which either axis may run either way.
    Grid grid{};
    /// Of each frame. A field that never changes has one frame and no times.
    std::vector<Interval> times{};
    /// The frames of ERA5's early release, in order. They yield to final ones.
    std::vector<size_t> preliminary{};
    /// ERA5 or ERA5-Land.
    bool isEra5 = false;
    /// Each frame is the mean since 00 UTC, as in ERA5-Land.
    bool isRunning = false;
    /// What is done to the stored values, for the user to check.
    std::vector<Text> conversions{};
    /// Why it cannot be read; empty if it can.
    Text problem{};
    /// Opens the file, which stays open for as long as the reader lives.
    std::function<FrameReader()> open{};
};

/// These throw Error for a damaged file. There are none in a file without such a grid.
std::vector<Variable> netcdfVariables(const OpenedFile& file);
std::vector<Variable> gribVariables(const OpenedFile& file);

} // namespace solarflow
