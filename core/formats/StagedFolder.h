#pragma once

#include "formats/FileDescriptor.h"

#include <filesystem>
#include <optional>
#include <string>

namespace solarflow {

/// Where a command's results go.
struct Destination
{
    std::filesystem::path path;
    bool overwrite = false;
};

/// An output folder that appears whole or not at all. Its files are written into a hidden folder
/// nearby, which commit() moves into place and the destructor otherwise removes.
class StagedFolder
{
public:
    /// `ownNames` is a regular expression for the entries of this kind of output. Even with
    /// `overwrite`, a folder that holds anything else is refused, so a slip cannot erase other
    /// work.
    /// With `isResumable`, the hidden folder is the same for each attempt at one destination, and
    /// holds what an interrupted one left. Throws Error if another process is using it.
    StagedFolder(const Destination& destination, std::string ownNames, bool isResumable = false);
    ~StagedFolder();
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;

    const std::filesystem::path& path() const { return m_staging; }
    void commit();
    /// Leaves the hidden folder for the next attempt.
    void keep() { m_isKept = true; }

private:
    void requireFreeTarget() const;

    Destination m_destination;
    std::string m_ownNames;
    std::filesystem::path m_target;
    std::filesystem::path m_staging;
    std::optional<FileDescriptor> m_lock;
    bool m_isKept = false;
};

} // namespace solarflow
