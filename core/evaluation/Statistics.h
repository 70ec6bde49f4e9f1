#pragma once

#include <span>

namespace solarflow {

struct SignedRankTest
{
    /// The smaller of the two sums of ranks.
    double statistic = 0;
    /// Two-sided. The probability itself underflows for a few thousand pairs.
    double log10P = 0;
};

/// Wilcoxon's test on paired differences, as SciPy does it by default: zeros are dropped, and the
/// probability is exact for up to 50 pairs, or 13 if there are ties or zeros.
SignedRankTest wilcoxon(std::span<const double> differences);

/// NaN if either series is constant.
double pearson(std::span<const double> x, std::span<const double> y);

double mean(std::span<const double> values);

} // namespace solarflow
