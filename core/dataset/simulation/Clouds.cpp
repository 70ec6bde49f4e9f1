#include "dataset/simulation/Clouds.h"

#include <algorithm>
#include <numbers>

namespace solarflow {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// max(x, 0) with a rounded corner, since a 5 km cell can be partly cloudy.
float softExcess(float x)
{
    constexpr float corner = 0.3F;
    if (x >= corner)
        return x;
    return x <= -corner ? 0 : (x + corner) * (x + corner) / (4 * corner);
}

std::complex<float> turn(double radians)
{
    return std::polar(1.F, float(radians));
}

} // namespace

float CloudColumn::albedo(float cosZenith) const
{
    // A low sun takes a longer path through the cloud.
    const float slant = (depth + cirrusDepth) / std::sqrt(std::max(cosZenith, 0.15F));
    return slant / (slant + 10);
}

Clouds::Deck Clouds::drawDeck(Regime regime, Random random)
{
    const auto in = [&random](double low, double high) { return float(random.uniform(low, high)); };
    // In the order of Deck's members.
    switch (regime) {
    case Regime::Clear:
        return {in(1.3, 2.6), in(0.6, 0.9), in(8, 20),    0, in(3, 9), 0.5,
                in(1, 3),     0.5,          in(0.3, 2.5), 0};
    case Regime::Cumulus:
        return {in(-0.5, 0.6), in(0.6, 0.85), in(7, 18),    0, in(4, 11), in(0.2, 0.7),
                in(1, 2.5),    in(0.5, 1.5),  in(0.3, 2.5), 0};
    case Regime::Stratiform:
        return {in(-1.9, -0.4), in(0.88, 0.98), in(10, 40),   0,           in(4, 11),
                in(0.4, 1),     in(0.8, 5),     in(0.2, 1.5), in(-0.5, 2), 0};
    case Regime::Frontal:
        return {in(-0.7, 0.5), in(0.85, 0.96), in(15, 50), in(1, 2.2), in(4, 10),
                in(0.7, 1.1),  in(1.5, 3.5),   in(0.6, 2), in(0, 1.5), in(0, 0.6)};
    case Regime::Convective:
        break;
    }
    return {in(-0.4, 0.6), in(0.75, 0.93), in(12, 35), 0,        in(7, 16),
            in(1.1, 1.7),  in(1.5, 3),     in(2, 4),   in(0, 1), in(0.6, 1.2)};
}

Clouds::Clouds(Regime regime, Random random)
    : m_deck(drawDeck(regime, random.fork("deck"))),
      m_systems({random.uniform(3.3, 4), random.uniform(35, 80), random.uniform(1, 2)},
                random.fork("systems")),
      m_cells({random.uniform(2.2, 3.2), m_deck.cellSize, random.uniform(1, 2)},
              random.fork("cells")),
      m_cirrus({random.uniform(3, 3.6), random.uniform(30, 70), random.uniform(1.5, 4)},
               random.fork("cirrus")),
      m_eddies({5, 40}, random.fork("eddies")),
      m_cellWeight(std::sqrt(1 - m_deck.systemWeight * m_deck.systemWeight)),
      m_swirl(random.uniform(1, 4)), m_forecastErrors(random.fork("forecast"))
{
    const double speed = random.uniform(1.5, regime == Regime::Frontal ? 11 : 8);
    const double heading = random.uniform(0, 2 * pi);
    m_wind = turn(heading) * float(speed);
    m_cirrusWind = m_wind * turn(random.uniform(-0.8, 0.8));
    m_cirrusWind *= random.uniform(1.2, 2.2);
    m_frontOffset = random.uniform(-35, 25);
    m_cellTurnsPerHour = random.uniform(0.08, 0.25);
}

Clouds::State Clouds::stateAt(double hours) const
{
    return {m_wind * float(hours), m_cirrusWind * float(hours), turn(0.12 * hours),
            turn(2 * pi * m_cellTurnsPerHour * hours)};
}

Clouds::State Clouds::forecastAt(double hours) const
{
    Random random = m_forecastErrors;
    State state = stateAt(hours);
    const double distance = random.uniform(5, 28);
    const std::complex<float> misplacement = turn(random.uniform(0, 2 * pi)) * float(distance);
    state.drift += misplacement;
    state.cirrusDrift += misplacement;
    state.systemTurn *= turn(random.uniform(0.4, 1.2));
    state.cellTurn *= turn(pi / 2);
    state.coverBias = 0.1F + 0.4F * random.normal();
    state.depthFactor = std::exp(0.4F * random.normal() - 0.2F);
    return state;
}

CloudColumn Clouds::at(float x, float y, const State& state) const
{
    // Eddies stand still while the cloud drifts through them, which draws it into filaments.
    const std::complex<float> point =
        std::complex(x, y) + m_swirl * m_eddies.pairAt(0.7F * x, 0.7F * y);
    const std::complex<float> low = point - state.drift;
    const std::complex<float> high = point - state.cirrusDrift;

    float system = m_systems.at(low.real() / 2, low.imag() / 2, state.systemTurn);
    if (m_deck.frontStrength > 0) {
        const float ahead = (low.real() * m_wind.real() + low.imag() * m_wind.imag()) /
                                std::sqrt(std::norm(m_wind)) -
                            m_frontOffset;
        const float width = ahead > 0 ? 22 : 45;
        system += m_deck.frontStrength * std::exp(-ahead * ahead / (width * width));
    }
    const float cell = m_cells.at(low.real(), low.imag(), state.cellTurn);
    const float excess = softExcess(m_deck.systemWeight * system + m_cellWeight * cell -
                                    m_deck.threshold + state.coverBias);
    const float cirrus =
        softExcess(m_cirrus.at(0.7F * high.real(), 0.7F * high.imag(), state.systemTurn) +
                   m_deck.anvil * system - m_deck.cirrusThreshold);
    return {state.depthFactor * m_deck.depth * (std::exp(m_deck.growth * excess) - 1) /
                m_deck.growth,
            state.depthFactor * 2 * cirrus, std::min(m_deck.baseKm + m_deck.riseKm * excess, 14.F)};
}

} // namespace solarflow
