#pragma once

#include "field/ErrorSums.h"
#include "field/SampleSource.h"
#include "inference/Predictor.h"

// What is kept of a sample once its fields are gone. Every score is over the reference's valid
// cells.

namespace solarflow {

/// What no model changes.
struct SceneFacts
{
    /// NaN for a scene without the channels behind them.
    double complexity = 0;
    double zenithAngle = 0;
    double cloudFraction = 0;
    ErrorSums baseline{};
    /// The sum of the reference's squares.
    double energy = 0;
    /// The reference's; see radialSpectrum().
    std::vector<float> spectrum{};
    /// In the cell of each station on the scene's tile.
    std::vector<float> baselineAtStations{};
    std::vector<float> referenceAtStations{};

    static SceneFacts of(const Sample& sample);
};

/// Sums over cells; all zero for a single member.
struct EnsembleSums
{
    /// The errors of the members' mean.
    ErrorSums mean{};
    double variance = 0;
    /// The fair continuous ranked probability score.
    double crps = 0;
    /// For each count of members, the cells at which that many lie below the reference. A cell
    /// with ties is shared among the ranks that it could have.
    std::vector<double> ranks{};

    static EnsembleSums between(std::span<const Field> members, const Field& reference);
};

/// One model on one sample.
struct Score
{
    /// The last is the result's.
    std::vector<ErrorSums> levels{};
    double ssim = 0;
    double wholeImageSsim = 0;
    double lpips = missing;
    /// The fingerprint of the weights that gave `lpips`.
    uint64_t lpipsWeights = 0;
    std::vector<float> spectrum{};
    EnsembleSums ensemble{};
    /// The result in the cell of each station on the scene's tile.
    std::vector<float> atStations{};

    const ErrorSums& errors() const { return levels.back(); }

    /// All but LPIPS.
    static Score of(const Estimates& estimates, const Field& reference, double range);
};

/// The span of values that SSIM, PSNR, LPIPS and FID assume: 1000 for irradiance, as in the paper's
/// code, 1 for images, and otherwise that of the reference in 16 evenly spread samples.
double scoreRange(const SampleSource& data);

} // namespace solarflow
