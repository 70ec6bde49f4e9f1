#pragma once

#include "evaluation/Results.h"

// Results cut in the ways that the figures show. MAE here is pooled over cells, as in the tables.

namespace solarflow {

struct Curve
{
    std::vector<double> x{};
    std::vector<double> y{};
    /// Standard errors of y, if it has them.
    std::vector<double> errors{};
};

/// The paper's Figure 3, for a rival of the first model.
struct GainByComplexity
{
    /// A point for each sample that has both, with the sample's index.
    Curve points;
    std::vector<size_t> samples;
    double correlation = 0;

    /// Means of up to eight bins of equally many points, with at least three each.
    Curve binned() const;
};

GainByComplexity gainByComplexity(const Results& results, size_t rival);

enum class Factor { ZenithAngle, CloudFraction, Month, SolarHour };

/// At the centres of bins of 10 degrees, a fifth of the sky, a month or an hour of mean solar time.
Curve maeBy(Factor factor, const Results& results, size_t model);

std::vector<double> maeByLevel(const Results& results, size_t model);

/// Shares of cells by rank; see EnsembleSums.
std::vector<double> rankHistogram(const Results& results, size_t model);

/// The mean power, in squared units times km², by wavelength in km; the reference's without
/// `model`.
Curve meanSpectrum(const Results& results, std::optional<size_t> model);

/// The paper's Tables 4 and 5. The vectors have a value for each model.
struct SiteSummary
{
    /// An index into the data set's sites.
    int site = 0;
    size_t samples = 0;
    std::vector<double> mae{};
    /// The share of the site's samples on which the model has the lowest MAE. Ties are shared.
    std::vector<double> winRate{};
};

std::vector<SiteSummary> summariseSites(const Results& results);

/// Those with the first model's largest MAE, worst first.
std::vector<std::shared_ptr<const ScoredScene>> worstScenes(const Results& results, size_t count);

} // namespace solarflow
