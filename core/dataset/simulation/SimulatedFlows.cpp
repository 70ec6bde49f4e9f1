#include "dataset/simulation/SimulatedFlows.h"

#include "dataset/PlainSamples.h"
#include "dataset/Splits.h"
#include "dataset/simulation/Darcy.h"
#include "dataset/simulation/NavierStokes.h"
#include "field/Fourier.h"

#include <format>
#include <numbers>
#include <utility>

namespace solarflow {
namespace {

constexpr int side = 64;
constexpr double turn = 2 * std::numbers::pi;
constexpr size_t framesPerFlow = 16;
constexpr size_t mostFieldsKept = 16'000;

/// A periodic Gaussian field of mean 0 and deviation about 1, with the covariance
/// (tau² - laplacian)^-alpha on a rectangle of height 1.
Field gaussianField(int columns, double tau, double alpha, Random random)
{
    std::vector<std::complex<float>> modes(size_t(side) * columns);
    double variance = 0;
    for (int i = 1; i < std::ssize(modes); ++i) {
        const double k =
            turn * side *
            std::hypot(frequencyAt(i / columns, side), frequencyAt(i % columns, columns));
        const double amplitude = std::pow(1 + k * k / (tau * tau), -alpha / 2);
        modes[i] = float(amplitude) * std::complex{random.normal(), random.normal()};
        variance += amplitude * amplitude;
    }
    fourierTransform(modes, side, columns);
    Field field(side, columns);
    for (size_t i = 0; i < field.size(); ++i)
        field[i] = modes[i].real() / std::sqrt(variance);
    return field;
}

/// The forced flow of Li et al. 2021, at times 5 to 20.
std::vector<Field> solveFlow(Random random)
{
    constexpr double viscosity = 1e-3;
    Field vorticity = gaussianField(side, 7, 2.5, random);
    Field forcing = vorticity;
    for (int i = 0; i < side * side; ++i) {
        const int diagonal = i % side - i / side;
        forcing[i] = 0.1 * (std::sin(turn * diagonal / side) + std::cos(turn * diagonal / side));
        vorticity[i] *= 0.26;
    }
    std::vector<Field> frames{advanceVorticity(vorticity, forcing, viscosity, 5)};
    while (frames.size() < framesPerFlow)
        frames.push_back(advanceVorticity(frames.back(), forcing, viscosity, 1));
    return frames;
}

/// Two kinds of rock in random patches, and an even source.
std::vector<Field> solveRock(Random random)
{
    Field permeability = gaussianField(2 * side, 9, 3, random);
    for (float& value : permeability.values())
        value = value > 0 ? 1 : 0.1;
    return {darcyPressure(permeability, Field(side, 2 * side, 1))};
}

size_t framesPerCase(SimulatedFlows::Kind kind)
{
    return kind == SimulatedFlows::Kind::Darcy ? 1 : framesPerFlow;
}

} // namespace

SimulatedFlows::SimulatedFlows(Kind kind, size_t count, uint64_t seed, double scale)
    : m_kind(kind), m_seed(seed),
      m_name(std::format("simulated:{}:{}:{}:{}", count, seed, kindKeys.at(size_t(kind)), scale))
{
    const bool isDarcy = kind == Kind::Darcy;
    const std::string title = isDarcy ? "Darcy flow" : "Navier–Stokes";
    m_description = {std::format("Simulated {}, seed {}", title, seed),
                     true,
                     Pairing::Aligned,
                     isDarcy ? Quantity{"pressure", "1", "pressure", {}, true}
                             : Quantity{"vorticity", "1", "vorticity"},
                     1,
                     {},
                     {plainSite(1, title, side, isDarcy ? 2 * side : side, scale)}};
    const auto frames = int64_t(framesPerCase(kind));
    for (int64_t i = 0; std::cmp_less(i, count); ++i)
        m_samples.push_back({0, Interval::ofCase(i / frames, i % frames)});
    assignSplits(m_samples);
}

SimulatedFlows::Frames SimulatedFlows::framesOf(int64_t caseNumber) const
{
    const std::scoped_lock lock(m_mutex);
    if (!m_solved.contains(caseNumber) && m_solved.size() * framesPerCase(m_kind) >= mostFieldsKept)
        m_solved.erase(m_solved.begin());
    Frames& frames = m_solved[caseNumber];
    if (!frames.valid())
        frames = std::async(std::launch::deferred, m_kind == Kind::Darcy ? solveRock : solveFlow,
                            Random(m_seed).fork(caseNumber));
    return frames;
}

Sample SimulatedFlows::load(size_t index) const
{
    const Interval interval = m_samples.at(index).interval;
    return sampleOfFine(m_description.sites.front(), m_description.target, interval,
                        framesOf(interval.caseNumber()).get().at(interval.partNumber()));
}

} // namespace solarflow
