#pragma once

#include "field/Error.h"
#include "field/Sample.h"

#include <map>
#include <memory>

namespace solarflow {

/// A file, on its own or as a member of a ZIP archive.
struct RawFile
{
    std::filesystem::path path;
    std::string member{};
    /// The user named it, rather than a folder that it is in.
    bool wasNamed = false;

    /// For messages.
    std::string name() const
    {
        return member.empty() ? path.string() : path.string() + ":" + member;
    }
};

/// A file where a library can open it.
struct OpenedFile
{
    /// A member is unpacked into the system's temporary folder, for as long as a copy of this
    /// lives.
    explicit OpenedFile(const RawFile& file, const Progress& progress);

    std::filesystem::path path;
    /// For messages.
    std::string name;
    std::shared_ptr<void> unpacked;
};

/// The files of one SolarCube tile and year, by variable.
using TileYearFiles = std::map<std::string, RawFile>;
/// By year.
using TileFiles = std::map<int, TileYearFiles>;

struct StationFile
{
    enum class Kind { SolarCube, Surfrad, Table };

    std::filesystem::path path;
    Kind kind;
};

/// The files that can be imported, told apart by their names in any letter case and by how they
/// begin.
struct RawFiles
{
    /// The paths that were searched, for messages.
    std::string searched;
    /// By tile.
    std::map<int, TileFiles> tiles{};
    std::vector<std::filesystem::path> siteLists{};
    /// NetCDF and GRIB.
    std::vector<RawFile> gridded{};
    std::vector<StationFile> stations{};
    /// The paper's samples_index.csv files and split lists.
    std::vector<std::filesystem::path> sampleIndexes{};
    std::multimap<Split, std::filesystem::path> splitLists{};
    /// Images, .npy files and HDF5 files other than SolarCube's, if there is nothing else.
    std::vector<std::filesystem::path> stacks{};
    /// The files of a kind that may hold data, but not any that can be imported.
    std::vector<std::string> passedOver{};

    /// Looks through folders and their subfolders, passing over what it does not know there.
    /// Throws Error for a path that is missing or of an unknown kind, and for a broken archive.
    static RawFiles find(const std::vector<std::filesystem::path>& paths, const Progress& progress);

    /// All that are on the disk under their own names, in order.
    std::vector<std::filesystem::path> paths() const;
    /// Changes whenever one of the files is added, removed, moved or rewritten.
    uint64_t fingerprint() const;
};

} // namespace solarflow
