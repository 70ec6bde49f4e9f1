#pragma once

#include "field/SampleSource.h"

namespace solarflow {

inline constexpr const char* manifestFileName = "dataset.json";

/// The index of a stored data set: enough to list its scenes without opening a NetCDF file.
struct Manifest
{
    DataDescription description;
    std::vector<SampleInfo> samples{};
    bool hasReference = true;

    /// Throws Error if the folder's manifest is missing, damaged or from a later release.
    static Manifest read(const std::filesystem::path& folder);
    void write(const std::filesystem::path& folder) const;
};

} // namespace solarflow
