#pragma once

#include "field/Error.h"

#include <map>

namespace solarflow {

/// An HDF5 file, on its own or as a member of a ZIP archive.
struct RawFile
{
    std::filesystem::path path;
    std::string member{};

    /// For messages.
    std::string name() const
    {
        return member.empty() ? path.string() : path.string() + ":" + member;
    }
};

/// The files of one SolarCube tile and year, by variable.
using TileYearFiles = std::map<std::string, RawFile>;

/// The benchmark's files, found by their names in any letter case.
struct RawFiles
{
    /// By tile, then year.
    std::map<int, std::map<int, TileYearFiles>> tiles;
    std::vector<std::filesystem::path> siteLists;
    std::vector<std::filesystem::path> gribFiles;

    /// Looks through folders and their subfolders, passing over what it does not know there.
    /// Throws Error for a path that is missing or of an unknown kind, and for a broken archive.
    static RawFiles find(const std::vector<std::filesystem::path>& paths, const Progress& progress);

    /// Changes whenever one of the files is added, removed, moved or rewritten.
    uint64_t fingerprint() const;
};

} // namespace solarflow
