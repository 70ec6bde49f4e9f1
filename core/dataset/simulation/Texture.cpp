#include "dataset/simulation/Texture.h"

#include "field/Fourier.h"

#include <numbers>

namespace solarflow {
namespace {

constexpr int period = 128;

} // namespace

Texture::Texture(const Spectrum& spectrum, Random random) : m_values(period * period)
{
    const double angle = random.uniform(0, std::numbers::pi);
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    random.fillNormal({reinterpret_cast<float*>(m_values.data()), 2 * m_values.size()});
    m_values[0] = 0;
    double variance = 0;
    for (int i = 1; i < period * period; ++i) {
        const double u = frequencyAt(i % period, period) * spectrum.largest;
        const double v = frequencyAt(i / period, period) * spectrum.largest;
        const double along = (u * cosine + v * sine) * spectrum.elongation;
        const double across = v * cosine - u * sine;
        const float amplitude =
            std::pow(float(1 + along * along + across * across), float(-spectrum.slope / 4));
        m_values[i] *= amplitude;
        variance += amplitude * amplitude;
    }
    fourierTransform(m_values, period, period);
    for (std::complex<float>& value : m_values)
        value /= float(std::sqrt(variance));
}

std::complex<float> Texture::pairAt(float x, float y) const
{
    // Far from the origin, truncation rounds down, and is cheaper than floor().
    constexpr float origin = 32 * period;
    const auto column = unsigned(x + origin);
    const auto row = unsigned(y + origin);
    const float right = x + origin - float(column);
    const float down = y + origin - float(row);
    const auto alongRow = [&](unsigned index) {
        const std::complex<float>* line = &m_values[index % period * period];
        return line[column % period] * (1 - right) + line[(column + 1) % period] * right;
    };
    return alongRow(row) * (1 - down) + alongRow(row + 1) * down;
}

} // namespace solarflow
