#include "inference/StoredSettings.h"

namespace solarflow {

void restoreSettings(Settings& settings, SettingValues stored)
{
    const SettingValues whenAbsent{{"context", "0"}, {"corrects", "state"}, {"optimiser", "adamw"}};
    for (const auto& entry : whenAbsent)
        if (settings.values().contains(entry.first))
            stored.insert(entry);
    settings.set(stored);
}

} // namespace solarflow
