#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace solarflow {

/// The paths of the files in a ZIP archive. Throws Error if it is empty, cut off or not a ZIP.
std::vector<std::string> zipMembers(const std::filesystem::path& zip);

/// Unpacks one member to a path of the caller's choice, calling `onBlock` with the fraction done.
void extractZipMember(const std::filesystem::path& zip, const std::string& member,
                      const std::filesystem::path& target,
                      const std::function<void(double)>& onBlock);

/// One member's content. One larger than `maxBytes` counts as damage.
std::string readZipMember(const std::filesystem::path& zip, const std::string& member,
                          size_t maxBytes);

} // namespace solarflow
