#include "field/Random.h"

#include <cmath>
#include <numbers>

namespace solarflow {

uint64_t stableHash(std::string_view bytes)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : bytes)
        hash = (hash ^ byte) * 0x100000001B3;
    return hash;
}

uint64_t Random::next()
{
    uint64_t z = m_state += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EB;
    return z ^ (z >> 31U);
}

double Random::uniform(double low, double high)
{
    return low + (high - low) * (double(next() >> 11U) * 0x1p-53);
}

std::pair<float, float> Random::normalPair()
{
    const float radius = std::sqrt(-2 * std::log(float(1 - uniform())));
    const auto angle = float(uniform(0, 2 * std::numbers::pi));
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

float Random::normal()
{
    return normalPair().first;
}

void Random::fillNormal(std::span<float> values)
{
    for (size_t i = 0; i < values.size(); i += 2) {
        const auto [first, second] = normalPair();
        values[i] = first;
        if (i + 1 < values.size())
            values[i + 1] = second;
    }
}

} // namespace solarflow
