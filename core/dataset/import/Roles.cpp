#include "dataset/import/Roles.h"

#include "dataset/SolarBenchmark.h"
#include "dataset/import/Meaning.h"
#include "field/Strings.h"

#include <algorithm>

namespace solarflow {
namespace {

/// Steps that differ by less than this factor count as one resolution.
constexpr double clearly = 1.25;

enum class Prefer { Coarsest, Finest };

std::vector<Series> those(std::vector<Series> all, const std::function<bool(const Series&)>& test)
{
    std::erase_if(all, std::not_fn(test));
    return all;
}

std::string namesOf(const std::vector<Series>& all)
{
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Series::name);
    return joined(names);
}

Error choiceBetween(const Series& one, const Series& other, const char* option)
{
    return Error(Text::tr("Both %1 and %2 would do. Choose one with %3 NAME or %3 FILE:NAME.")
                     .arg(one.label(), other.label(), option));
}

Series best(std::vector<Series> candidates, Prefer prefer, const char* option)
{
    std::ranges::stable_sort(candidates, {}, [prefer](const Series& series) {
        return prefer == Prefer::Finest ? series.step() : -series.step();
    });
    if (candidates.size() > 1 && std::abs(candidates[0].step() / candidates[1].step() - 1) < 0.01)
        throw choiceBetween(candidates[0], candidates[1], option);
    return candidates.front();
}

Series named(const Survey& survey, const std::string& choice, Prefer prefer, const char* option)
{
    const std::vector<Series> candidates = seriesNamed(survey.series, choice);
    if (candidates.empty())
        throw Error(Text::tr("%1 has no variable %2. Choose one of: %3.")
                        .arg(survey.files.searched, choice, namesOf(survey.series)));
    return best(candidates, prefer, option);
}

bool refines(const Series& fine, const Series& coarse)
{
    if (fine.step() * clearly > coarse.step() || fine.first().times.empty())
        return false;
    if (isIrradiance(coarse.first()))
        return isIrradiance(fine.first()) && !fine.first().isEra5;
    const Quantity& a = fine.first().quantity;
    const Quantity& b = coarse.first().quantity;
    const auto isUnstated = [](const std::string& name) {
        return name.empty() || name == "unknown";
    };
    return a.units != "1" && a.units != solarDescription().target.units &&
           offsetBetween(a.units, b.units) &&
           (a.standardName == b.standardName || isUnstated(a.standardName) ||
            isUnstated(b.standardName));
}

Error nothingToDownscale(const Survey& survey)
{
    const std::string& searched = survey.files.searched;
    if (survey.series.empty() && survey.files.passedOver.size() == 1)
        return Error(Text::tr("There is no ERA5 file in %1, and %2 has nothing that can be "
                              "imported. Add ERA5's ssrd as GRIB or NetCDF.")
                         .arg(searched, survey.files.passedOver.front()));
    if (survey.series.empty())
        return Error(Text::tr("There is no ERA5 file or other coarse field in %1. Add ERA5's ssrd "
                              "as GRIB or NetCDF.")
                         .arg(searched));
    const std::string& file = survey.series.front().first().file;
    if (!seriesNamed(survey.series, "ssr").empty())
        return Error(Text::tr("%1 has ERA5's ssr, which is net radiation, but not the downward "
                              "radiation ssrd. Download ssrd, or name another variable to "
                              "downscale with --coarse.")
                         .arg(seriesNamed(survey.series, "ssr").front().first().file));
    return Error(
        Text::tr("%1 holds no solar radiation to downscale, only %2. Download ERA5's "
                 "ssrd, or name another variable with --coarse.")
            .arg(survey.files.gridded.size() == 1 ? file : searched, namesOf(survey.series)));
}

Series findCoarse(const Survey& survey, const ImportOptions& options,
                  const std::optional<Series>& reference)
{
    if (!options.coarse.empty())
        return named(survey, options.coarse, Prefer::Coarsest, "--coarse");
    const auto isRefined = [&](const Series& coarse) {
        return reference ? refines(*reference, coarse)
                         : std::ranges::any_of(survey.series, [&](const Series& fine) {
                               return refines(fine, coarse);
                           });
    };
    const auto sunlight = those(survey.series, [&](const Series& series) {
        return isIrradiance(series.first()) && (!reference || isIrradiance(reference->first()));
    });
    if (const auto era5 = those(sunlight, [](const Series& s) { return s.first().isEra5; });
        !era5.empty())
        return best(era5, Prefer::Coarsest, "--coarse");
    if (const auto refined = those(sunlight.empty() ? survey.series : sunlight, isRefined);
        !refined.empty())
        return best(refined, Prefer::Coarsest, "--coarse");
    if (sunlight.empty())
        throw nothingToDownscale(survey);
    Series coarse = best(sunlight, Prefer::Coarsest, "--coarse");
    if (coarse.step() < clearly * options.settings.number("resolution"))
        throw Error(Text::tr("%1 already has cells of %2°, and nothing coarser is beside it. Add "
                             "ERA5's ssrd for the same place and days, or pass --coarse %3.")
                        .arg(coarse.label(), coarse.step(), coarse.name()));
    return coarse;
}

Quantity quantityOf(const Series& series)
{
    return solarChannelOf(series.first()).value_or(series.first().quantity);
}

void addCondition(Roles& roles, const Series& series, bool isOptional)
{
    if (roles.uses(series))
        return;
    Quantity quantity = quantityOf(series);
    while (
        std::ranges::contains(roles.conditions, quantity.name, [](const Roles::Condition& known) {
            return known.channel.quantity.name;
        }))
        quantity.name += "_2";
    roles.conditions.push_back(
        {{quantity, series.step() * clearly > roles.coarse().step()}, series, isOptional});
}

/// The benchmark's channels, as far as the files have them.
void addSolarConditions(Roles& roles, const Survey& survey, bool takesUsualOnes)
{
    for (const Channel& channel : solarDescription().channels) {
        if (!channel.coarse && roles.usesSolarCube) {
            roles.conditions.push_back({channel, {}});
            continue;
        }
        const auto candidates = those(survey.series, [&](const Series& series) {
            return quantityOf(series).name == channel.quantity.name &&
                   (!channel.coarse || std::abs(series.step() / roles.coarse().step() - 1) < 0.01);
        });
        if (takesUsualOnes && !candidates.empty())
            addCondition(roles, candidates.front(), true);
    }
}

} // namespace

bool Roles::isSolar() const
{
    return isIrradiance(coarse().first());
}

bool Roles::uses(const Series& series) const
{
    const auto isIt = [&](const std::optional<Series>& other) {
        return other && std::ranges::contains(series.parts, other->parts.front());
    };
    return isIt(reference) || std::ranges::any_of(conditions, isIt, &Condition::series);
}

Roles Roles::assign(const Survey& survey, const ImportOptions& options)
{
    Roles roles;
    if (!options.reference.empty() && options.reference != "none")
        roles.reference = named(survey, options.reference, Prefer::Finest, "--reference");
    const Series coarse = findCoarse(survey, options, roles.reference);
    if (roles.uses(coarse))
        throw Error(Text::tr("%1 cannot be both the coarse field and the reference. Choose another "
                             "with --coarse or --reference.")
                        .arg(coarse.label()));
    roles.conditions = {{{quantityOf(coarse), true}, coarse}};
    roles.target = roles.isSolar() ? solarDescription().target : quantityOf(coarse);
    roles.usesSolarCube = roles.isSolar() && !survey.files.tiles.empty() && !roles.reference;
    roles.hasSolarCubeReference = roles.usesSolarCube && options.reference.empty();
    if (options.reference.empty() && !roles.usesSolarCube) {
        const auto finer =
            those(survey.series, [&](const Series& s) { return refines(s, coarse); });
        if (finer.size() > 1)
            throw choiceBetween(finer[0], finer[1], "--reference");
        if (!finer.empty())
            roles.reference = finer.front();
    }

    if (roles.isSolar())
        addSolarConditions(roles, survey, !std::ranges::contains(options.conditions, "none"));
    for (const std::string& choice : options.conditions)
        if (choice != "none")
            addCondition(roles, named(survey, choice, Prefer::Finest, "--condition"), false);

    for (const Series& series : survey.series)
        if (roles.uses(series))
            series.requireReadable();
    for (const auto& series : {std::optional(coarse), roles.reference}) {
        if (series && !series->span())
            throw Error(Text::tr("%1 has no time coordinate. Add one.").arg(series->label()));
        if (series && !offsetBetween(series->first().quantity.units, roles.target.units))
            throw Error(
                Text::tr("%1 is in '%2', but the coarse field is in '%3'. Convert one of "
                         "them.")
                    .arg(series->label(), series->first().quantity.units, roles.target.units));
    }
    return roles;
}

} // namespace solarflow
