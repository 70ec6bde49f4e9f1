#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace solarflow {

/// The 64-bit FNV-1a hash. It is part of stored formats, so it never changes.
uint64_t stableHash(std::string_view bytes);

/// SplitMix64. Unlike the standard library's distributions, its draws are the same everywhere.
class Random
{
public:
    explicit Random(uint64_t seed) : m_state(seed) {}

    /// An independent generator for a named or numbered purpose; this one is left as it is.
    Random fork(std::string_view purpose) const { return fork(stableHash(purpose)); }
    Random fork(uint64_t number) const
    {
        return Random(Random(m_state ^ Random(number).next()).next());
    }

    uint64_t next();
    /// In [low, high).
    double uniform(double low = 0, double high = 1);
    /// In [0, count).
    size_t below(size_t count) { return next() % count; }
    bool chance(double probability) { return uniform() < probability; }
    float normal();
    void fillNormal(std::span<float> values);

    template <typename Items>
    void shuffle(Items& items)
    {
        for (size_t i = items.size(); i > 1; --i)
            std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::pair<float, float> normalPair();

    uint64_t m_state;
};

} // namespace solarflow
