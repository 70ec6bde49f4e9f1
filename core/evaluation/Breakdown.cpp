#include "evaluation/Breakdown.h"

#include "evaluation/Metrics.h"
#include "evaluation/Statistics.h"

#include <algorithm>
#include <numeric>

namespace solarflow {
namespace {

double binOf(Factor factor, const ScoredScene& scene, const Site& site)
{
    const auto centre = [](double value, double width) {
        return (std::floor(value / width) + 0.5) * width;
    };
    const Time middle = scene.info.interval.middle();
    if (factor == Factor::ZenithAngle)
        return centre(scene.facts->zenithAngle, 10);
    if (factor == Factor::CloudFraction)
        return centre(std::min(scene.facts->cloudFraction, 0.99), 0.2);
    if (factor == Factor::Month)
        return unsigned(std::chrono::year_month_day(scene.info.interval.day()).month());
    const double hours =
        double(secondsSince1970(middle)) / 3600 + site.grid.longitude.middle() / 15;
    return centre(hours - 24 * std::floor(hours / 24), 1);
}

template <typename Sum, typename Part>
void addTo(std::vector<Sum>& sums, const std::vector<Part>& parts)
{
    sums.resize(parts.size());
    for (size_t i = 0; i < parts.size(); ++i)
        sums[i] += parts[i];
}

} // namespace

GainByComplexity gainByComplexity(const Results& results, size_t rival)
{
    GainByComplexity gains;
    for (const auto& scene : results.scenes) {
        const double gain = scene->mae(rival) - scene->mae(0);
        if (std::isnan(gain) || std::isnan(scene->facts->complexity))
            continue;
        gains.points.x.push_back(scene->facts->complexity);
        gains.points.y.push_back(gain);
        gains.samples.push_back(scene->index);
    }
    gains.correlation = pearson(gains.points.x, gains.points.y);
    return gains;
}

Curve GainByComplexity::binned() const
{
    std::vector<std::pair<double, double>> sorted(samples.size());
    for (size_t i = 0; i < sorted.size(); ++i)
        sorted[i] = {points.x[i], points.y[i]};
    std::ranges::sort(sorted);
    const size_t bins = std::min<size_t>(sorted.size() / 3, 8);
    Curve means;
    for (size_t bin = 0; bin < bins; ++bin) {
        Curve members;
        for (size_t i = bin * sorted.size() / bins; i < (bin + 1) * sorted.size() / bins; ++i) {
            members.x.push_back(sorted[i].first);
            members.y.push_back(sorted[i].second);
        }
        means.x.push_back(mean(members.x));
        means.y.push_back(mean(members.y));
        means.errors.push_back(standardError(members.y));
    }
    return means;
}

Curve maeBy(Factor factor, const Results& results, size_t model)
{
    const std::vector<Site>& sites = results.data->description().sites;
    std::map<double, ErrorSums> bins;
    for (const auto& scene : results.scenes)
        if (const double bin = binOf(factor, *scene, sites[scene->info.site]); !std::isnan(bin))
            bins[bin] += scene->scores[model]->errors();
    Curve curve;
    for (const auto& [bin, errors] : bins) {
        curve.x.push_back(bin);
        curve.y.push_back(errors.mae());
    }
    return curve;
}

std::vector<double> maeByLevel(const Results& results, size_t model)
{
    std::vector<ErrorSums> levels;
    for (const auto& scene : results.scenes)
        addTo(levels, scene->scores[model]->levels);
    std::vector<double> errors(levels.size());
    std::ranges::transform(levels, errors.begin(), &ErrorSums::mae);
    return errors;
}

std::vector<double> rankHistogram(const Results& results, size_t model)
{
    std::vector<double> ranks;
    for (const auto& scene : results.scenes)
        addTo(ranks, scene->scores[model]->ensemble.ranks);
    const double cells = std::reduce(ranks.begin(), ranks.end());
    for (double& rank : ranks)
        rank /= cells;
    return ranks;
}

Curve meanSpectrum(const Results& results, std::optional<size_t> model)
{
    std::map<int, std::pair<std::vector<double>, double>> bySite;
    for (const auto& scene : results.scenes) {
        auto& [sums, count] = bySite[scene->info.site];
        addTo(sums, model ? scene->scores[*model]->spectrum : scene->facts->spectrum);
        ++count;
    }
    // Sites share a wavelength if they agree on it to a metre.
    std::map<long, Ratio> byMetres;
    for (const auto& [site, spectrum] : bySite) {
        const Grid& grid = results.data->description().sites[site].grid;
        const double km = cellSize(grid);
        const double metres = 1000 * km * std::min(grid.rows(), grid.columns());
        for (size_t i = 0; i < spectrum.first.size(); ++i)
            byMetres[std::lround(metres / double(i + 1))] +=
                {spectrum.first[i] * km * km, spectrum.second};
    }
    Curve curve;
    for (const auto& [metres, power] : byMetres) {
        curve.x.push_back(double(metres) / 1000);
        curve.y.push_back(power.value());
    }
    return curve;
}

std::vector<SiteSummary> summariseSites(const Results& results)
{
    const size_t models = results.models.size();
    std::vector<SiteSummary> sites;
    std::vector<ErrorSums> errors;
    std::vector<double> wins;
    std::vector<double> maes(models);
    for (const auto& shared : results.scenes) {
        const ScoredScene& scene = *shared;
        if (sites.empty() || sites.back().site != scene.info.site) {
            sites.push_back({scene.info.site, 0, maes, maes});
            errors.assign(models, {});
            wins.assign(models, 0);
        }
        double lowest = missing;
        for (size_t model = 0; model < models; ++model)
            lowest = std::fmin(lowest, maes[model] = scene.mae(model));
        const auto winners = double(std::ranges::count(maes, lowest));
        SiteSummary& site = sites.back();
        ++site.samples;
        for (size_t model = 0; model < models; ++model) {
            site.mae[model] = (errors[model] += scene.scores[model]->errors()).mae();
            wins[model] += maes[model] == lowest ? 1 / winners : 0;
            site.winRate[model] = wins[model] / double(site.samples);
        }
    }
    return sites;
}

std::vector<std::shared_ptr<const ScoredScene>> worstScenes(const Results& results, size_t count)
{
    std::vector<std::shared_ptr<const ScoredScene>> worst(std::min(count, results.scenes.size()));
    // A result that is not a number is the worst of all.
    std::ranges::partial_sort_copy(results.scenes, worst, [](const auto& a, const auto& b) {
        return std::fmin(a->mae(0), INFINITY) > std::fmin(b->mae(0), INFINITY);
    });
    return worst;
}

} // namespace solarflow
