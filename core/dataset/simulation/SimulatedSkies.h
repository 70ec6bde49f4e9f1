#pragma once

#include "dataset/simulation/Clouds.h"
#include "field/SampleSource.h"

namespace solarflow {

/// Simulated scenes at the paper's 12 sites, made when they are asked for. They come in days of
/// three consecutive hours that share their weather, and depend on nothing but the seed.
class SimulatedSkies : public SampleSource
{
public:
    SimulatedSkies(size_t count, uint64_t seed);

    /// "simulated:COUNT:SEED"
    std::string name() const override;
    const DataDescription& description() const override { return m_description; }
    const std::vector<SampleInfo>& samples() const override { return m_samples; }
    Sample load(size_t index) const override;

private:
    struct Episode
    {
        Time start;
        Regime regime;
    };

    uint64_t m_seed;
    DataDescription m_description;
    std::vector<SampleInfo> m_samples;
    /// For each sample, and for each site.
    std::vector<Episode> m_episodes;
    std::vector<Field> m_land;
};

} // namespace solarflow
