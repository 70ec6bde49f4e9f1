#include "evaluation/Scores.h"

#include "evaluation/Metrics.h"
#include "inference/Ensemble.h"

#include <algorithm>

namespace solarflow {
namespace {

double channelMean(const Sample& sample, std::string_view name)
{
    for (const auto& [channel, field] : sample.conditions)
        if (channel.quantity.name == name)
            return field.mean();
    return missing;
}

std::vector<float> powerOf(const Field& field, const Field& reference)
{
    const std::vector<double> power = radialSpectrum(field, reference).power;
    return {power.begin(), power.end()};
}

} // namespace

SceneFacts SceneFacts::of(const Sample& sample)
{
    const Field& reference = *sample.reference;
    const Field zero(sample.site.grid, 0, reference.bands());
    return {sceneComplexity(sample),
            channelMean(sample, "sza"),
            channelMean(sample, "cm"),
            ErrorSums::between(sample.baseline, reference),
            ErrorSums::between(zero, reference).squared,
            powerOf(reference, reference)};
}

EnsembleSums EnsembleSums::between(std::span<const Field> members, const Field& reference)
{
    const size_t count = members.size();
    if (count < 2)
        return {};
    const auto [mean, spread] = momentsOf(members);
    EnsembleSums sums{ErrorSums::between(mean, reference), 0, 0, std::vector<double>(count + 1)};
    std::vector<float> values(count);
    for (size_t i = 0; i < reference.size(); ++i) {
        const double truth = reference[i];
        if (!isValid(reference[i]))
            continue;
        sums.variance += double(spread[i]) * spread[i];
        std::ranges::transform(members, values.begin(), [i](const Field& m) { return m[i]; });
        if (!std::ranges::all_of(values, isValid)) {
            sums.crps = missing;
            continue;
        }
        std::ranges::sort(values);
        for (size_t m = 0; m < count; ++m)
            sums.crps += (std::abs(values[m] - truth) -
                          (2.0 * m + 1 - double(count)) * values[m] / double(count - 1)) /
                         double(count);
        const auto ties = std::ranges::equal_range(values, reference[i]);
        for (size_t tie = 0; tie <= ties.size(); ++tie)
            sums.ranks[ties.begin() - values.begin() + tie] += 1 / double(ties.size() + 1);
    }
    return sums;
}

Score Score::of(const Estimates& estimates, const Field& reference, double range)
{
    const Field& result = estimates.result();
    Score score{.ssim = structuralSimilarity(result, reference, range),
                .wholeImageSsim = wholeImageSimilarity(result, reference, range),
                .spectrum = powerOf(result, reference),
                .ensemble = EnsembleSums::between(estimates.members, reference)};
    score.levels.reserve(estimates.levels.size());
    for (const Step& level : estimates.levels)
        score.levels.push_back(ErrorSums::between(level.field, reference));
    return score;
}

double scoreRange(const SampleSource& data)
{
    if (data.description().target.units == "W m-2")
        return ssimRange;
    if (data.description().isRgb())
        return 1;
    float least = missing;
    float most = missing;
    for (const size_t index : spreadOver(data.indices({}), 16)) {
        const Field reference = data.load(index).reference.value_or(Field());
        for (const float value : reference.values()) {
            least = std::fmin(least, value);
            most = std::fmax(most, value);
        }
    }
    return most > least ? most - least : 1;
}

} // namespace solarflow
