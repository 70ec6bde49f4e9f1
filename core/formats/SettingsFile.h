#pragma once

#include "field/Settings.h"

namespace solarflow {

/// The keys and values of a flat TOML file, keys in their standard spelling. Throws Error, naming
/// the line, for anything else.
SettingValues readSettingsFile(const std::filesystem::path& path);

/// A TOML table's values, and the tables or lists of tables in it.
struct SettingsTable
{
    SettingValues values;
    std::map<std::string, std::vector<SettingsTable>> tables;
};

/// The same, for a file with sections.
SettingsTable readSettingsTables(const std::filesystem::path& path);

} // namespace solarflow
