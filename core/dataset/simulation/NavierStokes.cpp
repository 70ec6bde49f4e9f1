#include "dataset/simulation/NavierStokes.h"

#include "field/Fourier.h"

#include <algorithm>
#include <numbers>

namespace solarflow {
namespace {

using Modes = std::vector<std::complex<float>>;

constexpr double turn = 2 * std::numbers::pi;
/// Runge-Kutta's fourth order is stable while a step turns no wave by more than 2.8 radians.
constexpr double mostRadians = 2.2;
constexpr double longestStep = 0.25;

class Torus
{
public:
    explicit Torus(const Field& forcing) : m_side(forcing.rows())
    {
        for (int row = 0; row < m_side; ++row)
            for (int column = 0; column < m_side; ++column) {
                const double x = frequencyAt(column, m_side);
                const double y = -frequencyAt(row, m_side);
                const bool isKept = std::max(std::abs(x), std::abs(y)) < 1.0 / 3;
                m_waves.push_back({float(turn * m_side * x), float(turn * m_side * y),
                                   isKept ? 1.F / float(m_side * m_side) : 0});
            }
        m_forcing = modesOf({forcing.values().begin(), forcing.values().end()});
    }

    Modes modesOf(Modes values) const
    {
        fourierTransform(values, m_side, m_side);
        for (size_t i = 0; i < values.size(); ++i)
            values[i] *= m_waves[i].weight;
        return values;
    }

    /// The rate of change without viscosity. It notes how fast the flow turns the shortest wave.
    Modes tendency(const Modes& w)
    {
        // Two real fields go through each transform, as its real and imaginary parts.
        Modes velocity(w.size());
        Modes gradient(w.size());
        for (size_t i = 1; i < w.size(); ++i) {
            const Wave& k = m_waves[i];
            velocity[i] = std::complex(k.x, k.y) * w[i] / k.squared();
            gradient[i] = std::complex(-k.y, k.x) * w[i];
        }
        inverseFourierTransform(velocity, m_side, m_side);
        inverseFourierTransform(gradient, m_side, m_side);
        float speed = 0;
        for (size_t i = 0; i < w.size(); ++i) {
            const std::complex u = velocity[i];
            speed = std::max(speed, std::abs(u.real()) + std::abs(u.imag()));
            gradient[i] = -u.real() * gradient[i].real() - u.imag() * gradient[i].imag();
        }
        m_fastestTurning = speed * turn * m_side / 3;
        Modes change = modesOf(std::move(gradient));
        std::ranges::transform(change, m_forcing, change.begin(), std::plus());
        return change;
    }

    /// Returns the time that it covered, which is at most `longest`.
    double step(Modes& w, double viscosity, double longest)
    {
        const Modes k1 = tendency(w);
        const double stable = std::min(mostRadians / m_fastestTurning, longestStep);
        const double length = longest / std::ceil(longest / stable);
        const auto dt = float(length);
        std::vector<float> halfDecay(w.size());
        std::ranges::transform(m_waves, halfDecay.begin(), [&](const Wave& k) {
            return std::exp(-float(viscosity) * k.squared() * dt / 2);
        });
        const auto each = [&](const auto& formula) {
            Modes result(w.size());
            for (size_t i = 0; i < w.size(); ++i)
                result[i] = formula(i, halfDecay[i]);
            return result;
        };
        const Modes k2 =
            tendency(each([&](size_t i, float e) { return e * (w[i] + dt / 2 * k1[i]); }));
        const Modes k3 =
            tendency(each([&](size_t i, float e) { return e * w[i] + dt / 2 * k2[i]; }));
        const Modes k4 =
            tendency(each([&](size_t i, float e) { return e * (e * w[i] + dt * k3[i]); }));
        w = each([&](size_t i, float e) {
            return e * e * w[i] + dt / 6 * (e * e * k1[i] + 2 * e * (k2[i] + k3[i]) + k4[i]);
        });
        return length;
    }

private:
    struct Wave
    {
        float x;
        float y;
        /// Normalises a transform, or drops a mode that would alias.
        float weight;

        float squared() const { return x * x + y * y; }
    };

    int m_side;
    std::vector<Wave> m_waves;
    Modes m_forcing;
    double m_fastestTurning = 0;
};

} // namespace

Field advanceVorticity(const Field& vorticity, const Field& forcing, double viscosity,
                       double duration)
{
    Torus torus(forcing);
    Modes w = torus.modesOf({vorticity.values().begin(), vorticity.values().end()});
    while (duration > 1e-9)
        duration -= torus.step(w, viscosity, duration);
    inverseFourierTransform(w, vorticity.rows(), vorticity.columns());
    Field result = vorticity;
    std::ranges::transform(w, result.values().begin(), [](auto value) { return value.real(); });
    return result;
}

} // namespace solarflow
