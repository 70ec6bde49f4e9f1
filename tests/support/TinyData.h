#pragma once

#include "training/RunPlan.h"

namespace solarflow {

/// Samples in memory on a 20 x 28 grid, one a day, with the solar channels. The reference is a
/// simple function of vis047, so a tiny network learns it in seconds. Tests may change any of it.
class TinyData : public SampleSource
{
public:
    explicit TinyData(int count = 20);

    std::string name() const override { return "tiny"; }
    const DataDescription& description() const override { return about; }
    const std::vector<SampleInfo>& samples() const override { return infos; }
    Sample load(size_t index) const override { return stored.at(index); }

    DataDescription about;
    std::vector<SampleInfo> infos;
    std::vector<Sample> stored;
};

/// Smooth random fields of `side` x `side` + 10 cells, off the globe.
class TinyFields : public TinyData
{
public:
    explicit TinyFields(double scale = 2, int side = 20, int count = 20);
};

/// Settings that make any flow method small and quick.
SettingValues tinySettings();

RunPlan tinyPlan(const SettingValues& changes = {}, const std::string& method = "solarflowrefiner");

} // namespace solarflow
