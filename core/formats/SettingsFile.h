#pragma once

#include "field/Settings.h"

namespace solarflow {

/// The keys and values of a flat TOML file, keys in their standard spelling. Throws Error, naming
/// the line, for anything else.
SettingValues readSettingsFile(const std::filesystem::path& path);

} // namespace solarflow
