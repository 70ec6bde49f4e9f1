#include "evaluation/Measures.h"

#include "evaluation/Breakdown.h"

#include <algorithm>
#include <future>

namespace solarflow {
namespace {

using Facts = const SceneFacts&;

/// A share in a mean over samples, of which those without the score are no part.
Ratio bySample(double value)
{
    return std::isnan(value) ? Ratio() : Ratio{value, 1};
}

std::vector<Measure> pointMeasures()
{
    using enum Measure::Best;
    using Unit = Measure::Unit;
    return {
        {"mae", Text::tr("MAE"), Text::tr("Mean absolute error, pooled over cells."), Lowest,
         Unit::Target,
         [](Facts, const Score& s, double) {
             return Ratio{s.errors().absolute, s.errors().count};
         }},
        {"rmse", Text::tr("RMSE"), Text::tr("Root mean square error, pooled over cells."), Lowest,
         Unit::Target,
         [](Facts, const Score& s, double) { return Ratio{s.errors().squared, s.errors().count}; },
         true},
        {"bias", Text::tr("Bias"), Text::tr("Model minus reference, pooled over cells."),
         NearestZero, Unit::Target,
         [](Facts, const Score& s, double) { return Ratio{s.errors().sum, s.errors().count}; }},
        {"skill", Text::tr("Skill"),
         Text::tr("The share of the baseline's MAE that the model removes."), Highest, Unit::None,
         [](Facts f, const Score& s, double) {
             return Ratio{f.baseline.absolute - s.errors().absolute, f.baseline.absolute};
         }},
        {"ssim", Text::tr("SSIM, Gaussian"),
         Text::tr("Structural similarity in 11 × 11 Gaussian windows, averaged over samples."),
         Highest, Unit::None, [](Facts, const Score& s, double) { return bySample(s.ssim); }},
        {"ssim_whole_image", Text::tr("SSIM, whole image"),
         Text::tr(
             "Structural similarity in one window, as in the paper's code, averaged over samples."),
         Highest, Unit::None,
         [](Facts, const Score& s, double) { return bySample(s.wholeImageSsim); }},
        {"psnr", Text::tr("PSNR"), Text::tr("Peak signal-to-noise ratio, averaged over samples."),
         Highest, Unit::Decibel,
         [](Facts, const Score& s, double range) {
             return bySample(20 * std::log10(range / s.errors().rmse()));
         }},
        {"relative_l2", Text::tr("Relative L2"),
         Text::tr("The error's norm over the reference's, averaged over samples."), Lowest,
         Unit::None, [](Facts f, const Score& s, double) {
             return bySample(f.energy > 0 ? std::sqrt(s.errors().squared / f.energy) : missing);
         }}};
}

std::vector<Measure> ensembleMeasures()
{
    using enum Measure::Best;
    using Unit = Measure::Unit;
    return {
        {"crps", Text::tr("CRPS"),
         Text::tr("The members' fair continuous ranked probability score, pooled over cells."),
         Lowest, Unit::Target,
         [](Facts, const Score& s, double) { return Ratio{s.ensemble.crps, s.errors().count}; }},
        {"ensemble_mean_mae", Text::tr("MAE of the mean"),
         Text::tr("The MAE of the members' mean."), Lowest, Unit::Target,
         [](Facts, const Score& s, double) {
             return Ratio{s.ensemble.mean.absolute, s.errors().count};
         }},
        {"spread", Text::tr("Spread"),
         Text::tr("The root of the members' mean variance. It should be near the RMSE."), None,
         Unit::Target,
         [](Facts, const Score& s, double) { return Ratio{s.ensemble.variance, s.errors().count}; },
         true}};
}

/// For each scene, its day's place among the results' days.
std::vector<size_t> dayNumbers(const Results& results)
{
    std::map<Day, size_t> numbers;
    std::vector<size_t> byScene;
    byScene.reserve(results.scenes.size());
    for (const auto& scene : results.scenes)
        byScene.push_back(
            numbers.emplace(scene->info.interval.day(), numbers.size()).first->second);
    return byScene;
}

Comparison compare(const Results& results, size_t rival, const Bootstrap& bootstrap,
                   const std::vector<size_t>& days)
{
    std::vector<double> gains;
    std::vector<Ratio> byDay(bootstrap.blocks());
    std::map<std::pair<int, size_t>, Ratio> bySiteAndDay;
    for (size_t i = 0; i < results.scenes.size(); ++i) {
        const ScoredScene& scene = *results.scenes[i];
        if (const double gain = scene.mae(rival) - scene.mae(0); !std::isnan(gain)) {
            gains.push_back(gain);
            byDay[days[i]] += {gain, 1};
            bySiteAndDay[{scene.info.site, days[i]}] += {gain, 1};
        }
    }
    std::vector<double> dailyGains;
    dailyGains.reserve(bySiteAndDay.size());
    for (const auto& [key, gain] : bySiteAndDay)
        dailyGains.push_back(gain.value());
    const auto wins = double(std::ranges::count_if(gains, [](double gain) { return gain > 0; }));
    return {bootstrap.estimate(byDay), wins / double(gains.size()), wilcoxon(gains),
            wilcoxon(dailyGains), gainByComplexity(results, rival).correlation};
}

} // namespace

double Measure::of(const ScoredScene& scene, size_t model, double range) const
{
    return finish(share(*scene.facts, *scene.scores[model], range).value());
}

std::vector<Measure> measuresOf(const Results& results)
{
    std::vector<Measure> measures = pointMeasures();
    if (results.members > 1)
        measures.append_range(ensembleMeasures());
    if (results.hasLpips)
        measures.push_back({"lpips", Text::tr("LPIPS"),
                            Text::tr("Perceptual distance on VGG16, averaged over samples."),
                            Measure::Best::Lowest, Measure::Unit::None,
                            [](Facts, const Score& s, double) { return bySample(s.lpips); }});
    return measures;
}

Summary::Summary(const Results& results) : measures(measuresOf(results))
{
    const std::vector<size_t> days = dayNumbers(results);
    const Bootstrap bootstrap(days.empty() ? 0 : std::ranges::max(days) + 1);
    auto comparing = std::async(std::launch::async, [&] {
        for (size_t rival = 1; rival < results.models.size(); ++rival)
            comparisons.push_back(compare(results, rival, bootstrap, days));
    });
    for (size_t model = 0; model < results.models.size(); ++model) {
        std::vector byDay(measures.size(), std::vector<Ratio>(bootstrap.blocks()));
        for (size_t i = 0; i < days.size(); ++i) {
            const ScoredScene& scene = *results.scenes[i];
            for (size_t m = 0; m < measures.size(); ++m)
                byDay[m][days[i]] +=
                    measures[m].share(*scene.facts, *scene.scores[model], results.range);
        }
        std::vector<Estimate>& row = scores.emplace_back();
        for (size_t m = 0; m < measures.size(); ++m) {
            const auto [value, low, high] = bootstrap.estimate(byDay[m]);
            row.push_back(
                {measures[m].finish(value), measures[m].finish(low), measures[m].finish(high)});
        }
    }
    comparing.get();
}

bool Summary::isBest(size_t model, size_t measure) const
{
    using enum Measure::Best;
    const Measure::Best best = measures[measure].best;
    const auto cost = [&](const std::vector<Estimate>& row) {
        const double value = row[measure].value;
        return best == Highest ? -value : std::abs(value);
    };
    return best != None && scores.size() > 1 && !std::isnan(cost(scores[model])) &&
           std::ranges::none_of(scores,
                                [&](const auto& row) { return cost(row) < cost(scores[model]); });
}

} // namespace solarflow
