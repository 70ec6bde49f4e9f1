#pragma once

#include "field/Error.h"
#include "field/SampleSource.h"
#include "formats/StagedFolder.h"

#include <map>

namespace solarflow {

/// Why an hour of a tile did not become a sample.
enum class Rejection { NoEra5, Dark, SparseReference, SparseChannels };

struct ImportReport
{
    size_t samples = 0;
    std::map<Rejection, size_t> rejected;
    /// Those that no ERA5 file covers.
    std::vector<int> skippedTiles;

    /// A sentence for each kind of thing that was left out.
    std::vector<Text> omissions() const;
};

/// Pairs SolarCube with ERA5 hour by hour, applies the paper's quality control and stores what
/// passes. Throws Error, leaving nothing behind, for unusable input or if nothing passes.
ImportReport importBenchmark(const std::vector<std::filesystem::path>& paths,
                             const Destination& destination, Pairing pairing,
                             const Progress& progress = ignoreProgress);

} // namespace solarflow
