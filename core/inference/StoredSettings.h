#pragma once

#include "field/Settings.h"

namespace solarflow {

/// Sets the values that a model or a run has stored. A setting that is newer than the file gets
/// the value that describes how the file was made, whatever its default is today.
void restoreSettings(Settings& settings, SettingValues stored);

} // namespace solarflow
