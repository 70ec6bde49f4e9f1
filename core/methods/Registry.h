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

using MethodFactory = std::function<std::shared_ptr<Method>(const MethodShape&, const Settings&)>;

template <typename Kind>
std::shared_ptr<Method> makeMethod(const MethodShape& shape, const Settings& settings)
{
    return std::make_shared<Kind>(shape, settings);
}

/// All that the rest of the program needs to offer a method. Each method's file defines one.
struct MethodEntry
{
    /// As users type it.
    std::string name;
    std::vector<Setting> settings;
    MethodFactory create;
    /// Methods of one family can start from each other's weights. Empty if it has none.
    std::string family{};
    /// The method whose finished model it builds on and never changes, if there is one.
    std::string generator{};
    /// Where it departs from a preset's general defaults, and from those when it starts from a
    /// model.
    std::map<Preset, SettingValues> defaults{};
    SettingValues fineTuningDefaults{};

    bool learns() const { return !family.empty(); }
};

std::vector<MethodEntry> allMethods();

/// Throws Error, listing the methods, for an unknown name.
MethodEntry findMethod(const std::string& name);

/// The method with the initial weights that `seed` determines.
std::shared_ptr<Method> createMethod(const std::string& name, const MethodShape& shape,
                                     const Settings& settings, uint64_t seed);

} // namespace solarflow
