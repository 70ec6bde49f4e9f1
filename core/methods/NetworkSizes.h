#pragma once

#include "field/Settings.h"
#include "networks/ConditionEncoder.h"

// Settings that size several methods' networks. Each method gives its own two defaults.

namespace solarflow {

enum class NetworkSize {
    Width,
    Groups,
    Depth,
    Heads,
    AttentionWindow,
    Modes,
    Features,
    EncoderBlocks,
    DenseLayers,
    Growth
};

Setting sizeSetting(NetworkSize size, int compact, int paper);

/// The compact `window` of a network that pools, mixes or normalises over all that it is given, and
/// so loses accuracy on much more than a tile.
constexpr const char* tileWindow = "128";

/// `widths` and `blocks`.
std::vector<Setting> unetSettings(const std::string& compactWidths, const std::string& paperWidths);

/// For a method that may have a ConditionEncoder, or else the paper's U-Net.
std::vector<Setting> encoderSettings();
std::shared_ptr<ConditionEncoder> makeConditionEncoder(int inputs, int outputs,
                                                       const Settings& settings);

} // namespace solarflow
