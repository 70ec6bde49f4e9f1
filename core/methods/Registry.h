#pragma once

#include "field/Settings.h"

#include <memory>

namespace solarflow {

class Method;

/// What a method is told about its data.
struct MethodShape
{
    int conditions = 0;
    int bands = 1;
    /// For MethodInput::Coarse: the cells along a side that share a coarse value, 1, 2, 4 or 8.
    int scale = 1;
    /// `(baseline + residual) * valueScale + valueOffset` is the standardised field itself.
    double valueScale = 1;
    double valueOffset = 0;
};

/// What a method's conditions hold. Without named channels, they begin with the baseline.
enum class MethodInput {
    Channels,
    /// Followed by two constant maps, the base-2 logarithms of the vertical and horizontal scale.
    ChannelsAndScales,
    /// The coarse field in the baseline's place, each value repeated over its cells, if it is
    /// aligned.
    Coarse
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
    MethodInput input = MethodInput::Channels;
    /// Whether, with its `own` settings, it can also start from a model of another family.
    std::function<bool(const Settings& own, const std::string& method, const Settings& theirs)>
        adopts{};

    bool learns() const { return !family.empty(); }
};

const std::vector<MethodEntry>& allMethods();

/// Throws Error, listing the methods, for an unknown name.
const MethodEntry& findMethod(const std::string& name);

/// The method with the initial weights that `seed` determines.
std::shared_ptr<Method> createMethod(const std::string& name, const MethodShape& shape,
                                     const Settings& settings, uint64_t seed);

} // namespace solarflow
