#pragma once

#include "field/Text.h"

#include <filesystem>
#include <span>
#include <string_view>

namespace solarflow {

/// Throws Error unless `path` is a regular file with something in it.
void requireFile(const std::filesystem::path& path);

/// Throws Error if the file is missing, empty, unreadable or larger than `maxBytes`.
std::string readFile(const std::filesystem::path& path, size_t maxBytes);

/// At most the first `count` bytes. Throws Error if the file is missing or empty.
std::string readBeginning(const std::filesystem::path& path, size_t count);

/// Writes aside, syncs and renames: whatever happens, `path` holds the old content or the new.
void writeFile(const std::filesystem::path& path, std::span<const std::string_view> pieces);
void writeFile(const std::filesystem::path& path, std::string_view content);

void appendToFile(const std::filesystem::path& path, std::string_view content);

/// Waits until a file, or a folder's list of names, is on the disk.
void syncToDisk(const std::filesystem::path& path);

/// Throws Error for a stored format's version that is newer than this program's `supported`.
void requireVersion(const std::filesystem::path& path, int version, int supported);

} // namespace solarflow
