#pragma once

#include "field/Settings.h"

#include <memory>

namespace solarflow {

class Method;

/// The channel counts of a method's inputs and of its answer.
struct MethodShape
{
    int conditions = 0;
    int bands = 1;
};

/// All that the rest of the program needs to offer a method. Each method's file defines one.
struct MethodEntry
{
    /// As users type it.
    std::string name;
    std::vector<Setting> settings;
    std::function<std::shared_ptr<Method>(const MethodShape&, const Settings&)> create;
    bool learns = true;
    /// Where it departs from a preset's general defaults, and from those when fine-tuning.
    std::map<Preset, SettingValues> defaults{};
    SettingValues fineTuningDefaults{};
};

std::vector<MethodEntry> allMethods();

/// Throws Error, listing the methods, for an unknown name.
MethodEntry findMethod(const std::string& name);

/// The method with the initial weights that `seed` determines.
std::shared_ptr<Method> createMethod(const std::string& name, const MethodShape& shape,
                                     const Settings& settings, uint64_t seed);

} // namespace solarflow
