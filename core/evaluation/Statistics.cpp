#include "evaluation/Statistics.h"

#include "field/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace solarflow {
namespace {

constexpr size_t resamplings = 1000;

/// The chance that random signs give a sum of at most `limit`. Ranks are doubled, to be whole.
double exactLowerTail(const std::vector<size_t>& doubledRanks, size_t limit)
{
    std::vector<double> chance(limit + 1);
    chance[0] = 1;
    for (const size_t rank : doubledRanks)
        for (size_t sum = limit + 1; sum-- > 0;)
            chance[sum] = (chance[sum] + (sum >= rank ? chance[sum - rank] : 0)) / 2;
    return std::reduce(chance.begin(), chance.end());
}

double log10TwoSidedNormal(double z)
{
    if (z < 30)
        return std::log10(std::erfc(z / std::numbers::sqrt2));
    const double series = 1 - 1 / (z * z) + 3 / std::pow(z, 4);
    return (std::log(2 * series / (z * std::sqrt(2 * std::numbers::pi))) - z * z / 2) /
           std::numbers::ln10;
}

} // namespace

SignedRankTest wilcoxon(std::span<const double> differences)
{
    std::vector<double> sorted(differences.begin(), differences.end());
    std::erase(sorted, 0.0);
    if (sorted.empty())
        return {};
    const auto magnitude = [](double value) { return std::abs(value); };
    std::ranges::sort(sorted, {}, magnitude);

    std::vector<size_t> doubledRanks;
    double positive = 0;
    double ties = 0;
    for (size_t first = 0, end = 0; first < sorted.size(); first = end) {
        while (end < sorted.size() && magnitude(sorted[end]) == magnitude(sorted[first]))
            ++end;
        for (size_t i = first; i < end; ++i) {
            doubledRanks.push_back(first + end + 1);
            positive += sorted[i] > 0 ? double(doubledRanks.back()) / 2 : 0;
            ties += double((end - first) * (end - first) - 1);
        }
    }
    const auto n = double(sorted.size());
    const double statistic = std::min(positive, n * (n + 1) / 2 - positive);
    const bool isPlain = ties == 0 && sorted.size() == differences.size();
    if (differences.size() <= (isPlain ? 50 : 13))
        return {statistic,
                std::log10(std::min(1.0, 2 * exactLowerTail(doubledRanks, size_t(2 * statistic))))};
    const double deviation = std::sqrt(n * (n + 1) * (2 * n + 1) / 24 - ties / 48);
    return {statistic, log10TwoSidedNormal((n * (n + 1) / 4 - statistic) / deviation)};
}

double pearson(std::span<const double> x, std::span<const double> y)
{
    const auto covariance = [](std::span<const double> a, std::span<const double> b) {
        const double meanA = mean(a);
        const double meanB = mean(b);
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                  [&](double u, double v) { return (u - meanA) * (v - meanB); });
    };
    return covariance(x, y) / std::sqrt(covariance(x, x) * covariance(y, y));
}

double mean(std::span<const double> values)
{
    return std::reduce(values.begin(), values.end()) / double(values.size());
}

double standardError(std::span<const double> values)
{
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return std::sqrt(squares / double(values.size() * (values.size() - 1)));
}

Bootstrap::Bootstrap(size_t blocks) : m_blocks(blocks), m_draws(blocks * resamplings)
{
    Random random(0);
    for (size_t i = 0; i < m_draws.size(); ++i)
        ++m_draws[random.below(blocks) * resamplings + i % resamplings];
}

Estimate Bootstrap::estimate(std::span<const Ratio> byBlock) const
{
    Ratio whole;
    std::vector<Ratio> resampled(resamplings);
    for (size_t block = 0; block < m_blocks; ++block) {
        const Ratio part = byBlock[block];
        whole += part;
        const uint8_t* draws = &m_draws[block * resamplings];
        for (size_t i = 0; i < resamplings; ++i)
            resampled[i] += {draws[i] * part.top, draws[i] * part.bottom};
    }
    std::vector<double> values;
    for (const Ratio& ratio : resampled)
        if (!std::isnan(ratio.value()))
            values.push_back(ratio.value());
    if (m_blocks < fewestBlocks || values.empty() || !std::isfinite(whole.value()))
        return {whole.value(), NAN, NAN};
    const auto ranked = [&](ptrdiff_t rank) {
        std::ranges::nth_element(values, values.begin() + rank);
        return values[rank];
    };
    const ptrdiff_t tail = std::ssize(values) / 40;
    return {whole.value(), ranked(tail), ranked(std::ssize(values) - 1 - tail)};
}

} // namespace solarflow
