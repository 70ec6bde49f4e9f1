#pragma once

#include <cstdint>
#include <span>
#include <vector>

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
/// Of the mean of independent values.
double standardError(std::span<const double> values);

/// Two sums whose quotient is a score.
struct Ratio
{
    double top = 0;
    double bottom = 0;

    double value() const { return top / bottom; }
    Ratio& operator+=(const Ratio& other)
    {
        return *this = {top + other.top, bottom + other.bottom};
    }
};

/// A value with its 95% confidence interval, which is NaN if there is none.
struct Estimate
{
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Percentile intervals from 1,000 resamplings of whole blocks, such as days. They are always the
/// same resamplings, so results repeat and those of two models are paired.
class Bootstrap
{
public:
    /// Fewer give no interval.
    static constexpr size_t fewestBlocks = 5;

    explicit Bootstrap(size_t blocks);

    size_t blocks() const { return m_blocks; }
    /// The quotient of the sums over all blocks.
    Estimate estimate(std::span<const Ratio> byBlock) const;

private:
    size_t m_blocks;
    /// By block, then resampling: how often it was drawn.
    std::vector<uint8_t> m_draws;
};

} // namespace solarflow
