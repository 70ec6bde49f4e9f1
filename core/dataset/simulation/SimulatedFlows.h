#pragma once

#include "field/SampleSource.h"

#include <future>
#include <map>

namespace solarflow {

/// Solutions of a flow equation from random data, solved when they are asked for. They depend on
/// nothing but the seed.
class SimulatedFlows : public SampleSource
{
public:
    enum class Kind {
        /// 64 x 64 vorticity, in cases of 16 frames.
        NavierStokes,
        /// 64 x 128 pressure, a sample to a case.
        Darcy
    };
    /// As users type them.
    static constexpr std::array kindKeys{"navier-stokes", "darcy"};

    SimulatedFlows(Kind kind, size_t count, uint64_t seed, double scale);

    /// "simulated:COUNT:SEED:KIND:SCALE"
    std::string name() const override { return m_name; }
    const DataDescription& description() const override { return m_description; }
    const std::vector<SampleInfo>& samples() const override { return m_samples; }
    Sample load(size_t index) const override;

private:
    using Frames = std::shared_future<std::vector<Field>>;

    Frames framesOf(int64_t caseNumber) const;

    Kind m_kind;
    uint64_t m_seed;
    std::string m_name;
    DataDescription m_description;
    std::vector<SampleInfo> m_samples;
    mutable std::mutex m_mutex;
    /// By case, up to a limit.
    mutable std::map<int64_t, Frames> m_solved;
};

} // namespace solarflow
