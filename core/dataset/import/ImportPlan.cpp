#include "dataset/import/ImportPlan.h"

#include "dataset/SolarBenchmark.h"
#include "dataset/import/Meaning.h"
#include "dataset/import/SolarCube.h"
#include "dataset/import/StationHours.h"
#include "field/Strings.h"

#include <algorithm>
#include <set>

namespace solarflow {
namespace {

using namespace std::chrono;

constexpr const char* benchmarkOrigin = "SolarCube (Li et al. 2024) and ERA5 (Copernicus)";
constexpr int usualTileSide = 120;

/// At most a few, for a sentence.
Text someOf(std::vector<std::string> names)
{
    constexpr size_t most = 6;
    const size_t count = names.size();
    names.resize(std::min(count, most));
    return count > most ? Text::tr("%1 and %2 more").arg(joined(names), count - most)
                        : Text::verbatim(joined(names));
}

template <typename Tiles>
void requireChosenTiles(const Tiles& found, const Survey& survey, const ImportOptions& options)
{
    for (const int tile : options.tiles)
        if (!found.contains(tile))
            throw Error(Text::tr("%1 has nothing of tile %2. Check --tiles.")
                            .arg(survey.files.searched, tile));
}

Site listedSite(int tile, const Survey& survey)
{
    if (survey.files.siteLists.empty())
        throw Error(Text::tr("There is no SolarCube_sitelist.csv in %1. Add it: it says where the "
                             "tiles are.")
                        .arg(survey.files.searched));
    if (!survey.sites.contains(tile))
        throw Error(Text::tr("%1 has no row for tile %2. Use SolarCube's whole site list.")
                        .arg(survey.files.siteLists.front(), tile));
    Site site = survey.sites.at(tile);
    site.grid = divided(site.grid, usualTileSide, usualTileSide);
    return site;
}

std::vector<Site> solarCubeSites(const Survey& survey, const ImportOptions& options)
{
    std::vector<Site> sites;
    for (const auto& [tile, years] : survey.files.tiles) {
        if (!options.takes(tile))
            continue;
        sites.push_back(listedSite(tile, survey));
        requireComplete(years);
    }
    requireChosenTiles(survey.files.tiles, survey, options);
    return sites;
}

std::vector<Grid> distinctGrids(const Series& series)
{
    std::vector<Grid> grids;
    std::set<std::string> seen;
    for (const auto& part : series.parts)
        if (seen.insert(gridText(northUp(part->grid))).second)
            grids.push_back(northUp(part->grid));
    return grids;
}

/// The reference's own cells: those in the box, or else those that the coarse field has.
std::vector<Grid> referenceGrids(const Roles& roles, const ImportOptions& options, ImportPlan& plan)
{
    std::vector<Grid> grids;
    for (const Grid& whole : distinctGrids(*roles.reference)) {
        if (!options.box && roles.coarse().covers(whole)) {
            grids.push_back(whole);
            continue;
        }
        for (const Grid& area :
             options.box ? std::vector{*options.box} : distinctGrids(roles.coarse()))
            if (const std::optional<Grid> part = cellsWithin(whole, area))
                grids.push_back(*part);
        if (!options.box)
            plan.leftOut.push_back(
                Text::tr("The coarse field does not cover all of the reference's "
                         "grid, %1.")
                    .arg(gridText(whole)));
    }
    if (grids.empty())
        throw Error(Text::tr("%1 has no cell within %2. Choose data of one place, or pass "
                             "--reference none.")
                        .arg(roles.reference->label(),
                             options.box ? Text::tr("the box") : roles.coarse().label()));
    return grids;
}

/// Cells of the chosen size in the box, or else between the coarse field's outermost points.
std::vector<Grid> plainGrids(const Roles& roles, const ImportOptions& options)
{
    const double step = options.settings.number("resolution");
    const auto refined = [step](const Axis& axis) {
        const double inset = axis.count > 1 ? 0 : -0.5;
        const double edge = axis.at(inset);
        const double length = std::abs(axis.at(axis.count - 1 - inset) - edge);
        const double own = std::copysign(step, axis.step);
        // A field that already has these cells keeps them.
        if (axis.count > 1 && std::abs(axis.step / own - 1) < 1e-3)
            return axis;
        return Axis{edge + own / 2, own, std::max(1, int(std::lround(length / step)))};
    };
    std::vector<Grid> grids =
        options.box ? std::vector{*options.box} : distinctGrids(roles.coarse());
    for (Grid& grid : grids)
        grid = {refined(grid.latitude), refined(grid.longitude)};
    return grids;
}

std::vector<Site> regionSites(const Roles& roles, const Survey& survey,
                              const ImportOptions& options, ImportPlan& plan)
{
    std::vector<Site> sites;
    std::set<int> numbers;
    for (const Grid& grid :
         roles.reference ? referenceGrids(roles, options, plan) : plainGrids(roles, options)) {
        const int tile = *numbers.insert(int(numbers.size()) + 1).first;
        if (!options.takes(tile))
            continue;
        if (double(grid.rows()) * grid.columns() > Grid::maxCells)
            throw Error(
                Text::tr("%1 would give a grid of %2 x %3, and a field can have %4 cells. "
                         "Choose a region with --box.")
                    .arg(survey.files.searched, grid.rows(), grid.columns(), Grid::maxCells));
        const auto degrees = [](double value, const char* positive, const char* negative) {
            return formatNumber(std::round(100 * std::abs(value)) / 100, 6) +
                   (value < 0 ? negative : positive);
        };
        sites.push_back({tile, "region" + std::to_string(tile),
                         degrees(grid.latitude.middle(), "°N ", "°S ") +
                             degrees(std::remainder(grid.longitude.middle(), 360), "°E", "°W"),
                         missing, missing, grid});
    }
    requireChosenTiles(numbers, survey, options);
    return sites;
}

/// Gives each site its coarse grid, and leaves out those that the coarse field does not cover.
void coverSites(std::vector<Site> sites, const Roles& roles, ImportPlan& plan)
{
    const Series& coarse = roles.coarse();
    for (Site& site : sites) {
        const auto part = std::ranges::find_if(coarse.parts, [&](const auto& own) {
            return coverOf(own->grid, site.grid).has_value();
        });
        if (part == coarse.parts.end()) {
            plan.leftOut.push_back(Text::tr("No file of the coarse field covers tile %1, %2.")
                                       .arg(site.tile, site.name));
            continue;
        }
        site.coarseGrid = *coverOf((*part)->grid, site.grid);
        plan.description.sites.push_back(site);
    }
    if (plan.description.sites.empty())
        throw Error(Text::tr("%1 does not cover tile %2, %3: it has %4. Download it for that area.")
                        .arg(coarse.label(), sites.front().tile, gridText(sites.front().grid),
                             gridText(northUp(coarse.first().grid))));
}

/// How a series is read, without its name.
Text treatmentOf(const Series& series)
{
    const Variable& first = series.first();
    Text sentence = (series.parts.size() == 1 ? Text::tr("from %1, in %2")
                                              : Text::tr("from %3 files such as %1, in %2"))
                        .arg(std::filesystem::path(first.file).filename(), first.quantity.units,
                             series.parts.size());
    std::set<std::string> seen;
    for (const auto& part : series.parts) {
        std::vector<Text> steps = part->conversions;
        if (part->grid.latitude.step > 0 && part->grid.rows() > 1)
            steps.push_back(Text::tr("rows are turned north up"));
        if (!part->preliminary.empty())
            steps.push_back(
                Text::tr("preliminary values are used only where there are no final ones"));
        for (const Text& step : steps)
            if (seen.insert(step.english()).second)
                sentence = Text::tr("%1; %2").arg(sentence, step);
    }
    return sentence;
}

void describeRoles(const Roles& roles, const Survey& survey, const ImportOptions& options,
                   ImportPlan& plan)
{
    std::vector<Text>& said = plan.conversions;
    said.push_back(
        Text::tr("Coarse field: %1 %2.").arg(roles.coarse().name(), treatmentOf(roles.coarse())));
    std::vector<std::string> alike;
    for (const Roles::Condition& condition : std::span(roles.conditions).subspan(1)) {
        if (!condition.series)
            continue;
        const Text treatment = treatmentOf(*condition.series);
        if (treatment.english() == treatmentOf(roles.coarse()).english())
            alike.push_back(condition.series->name());
        else
            said.push_back(Text::tr("Condition: %1 %2.").arg(condition.series->name(), treatment));
    }
    if (!alike.empty())
        said.insert(said.begin() + 1,
                    Text::tr("Conditions that are read in the same way: %1.").arg(joined(alike)));
    if (roles.reference)
        said.push_back(Text::tr("Reference: %1 %2.")
                           .arg(roles.reference->name(), treatmentOf(*roles.reference)));
    if (roles.reference && roles.reference->first().quantity.units != roles.target.units)
        said.push_back(Text::tr("The reference is converted to %1.").arg(roles.target.units));
    if (roles.usesSolarCube)
        said.push_back(Text::tr("SolarCube: fill values are masked and each file's scale is "
                                "applied; an hour is the mean of its four frames."));
    if (!roles.reference && !roles.hasSolarCubeReference)
        said.push_back(Text::tr("There is no reference, so the data set can be predicted but not "
                                "scored or trained on."));
    said.push_back(options.pairing == Pairing::Paper
                       ? Text::tr("Each hour takes ERA5's hour before it, as in the paper's code.")
                       : Text::tr("Each sample has a period of the coarse field; other sources are "
                                  "averaged over it."));
    said.push_back(Text::tr("The baseline is the coarse field, interpolated bicubically."));
    if (roles.isSolar())
        said.push_back(Text::tr("Negative radiation becomes zero. A sample needs means of %1 W/m², "
                                "%2% of its reference and %3% of each visible channel.")
                           .arg(options.settings.number("min_irradiance"),
                                100 * options.settings.number("min_reference"),
                                100 * options.settings.number("min_visible")));

    std::vector<std::string> unused;
    for (const Series& series : survey.series)
        if (!roles.uses(series))
            unused.push_back(series.choice());
    if (!unused.empty())
        plan.leftOut.push_back(
            Text::tr("Variables without a role: %1. --condition adds one.").arg(someOf(unused)));
    if (!roles.usesSolarCube && !survey.files.tiles.empty())
        plan.leftOut.push_back(Text::tr("SolarCube's tiles have no role."));
    std::vector<std::string> absent;
    for (const Channel& channel : solarDescription().channels)
        if (roles.usesSolarCube &&
            !std::ranges::contains(plan.description.channels, channel.quantity.name,
                                   [](auto& c) { return c.quantity.name; }))
            absent.push_back(channel.quantity.name);
    if (!absent.empty())
        plan.leftOut.push_back(
            Text::tr("The files lack the paper's channels %1.").arg(joined(absent)));
}

void planGridded(const Survey& survey, const ImportOptions& options, ImportPlan& plan)
{
    Roles& roles = plan.roles.emplace(Roles::assign(survey, options));
    const Series coarse = roles.coarse();
    if (roles.usesSolarCube && options.box)
        throw Error(
            Text::tr("SolarCube's tiles cannot be cut to a box. Choose them with --tiles."));
    if (options.pairing == Pairing::Paper && !(roles.isSolar() && coarse.first().isEra5))
        throw Error(Text::tr("The paper's pairing shifts ERA5's radiation, and %1 is not that. "
                             "Leave --pairing out.")
                        .arg(coarse.label()));
    DataDescription& description = plan.description;
    description.pairing = options.pairing;
    description.target = roles.target;
    coverSites(roles.usesSolarCube ? solarCubeSites(survey, options)
                                   : regionSites(roles, survey, options, plan),
               roles, plan);
    std::erase_if(roles.conditions, [&](const Roles::Condition& condition) {
        return condition.isOptional &&
               !std::ranges::all_of(description.sites, [&](const Site& site) {
                   return condition.series->covers(site.grid);
               });
    });
    for (const Roles::Condition& condition : roles.conditions)
        description.channels.push_back(condition.channel);

    // The place is part of the origin, since all regions number their tiles from 1.
    const auto source = [](const Series& series) {
        return (series.first().isRunning ? "ERA5-Land "
                : series.first().isEra5  ? "ERA5 "
                                         : "") +
               series.name();
    };
    description.origin = roles.usesSolarCube
                             ? benchmarkOrigin
                             : source(coarse) +
                                   (roles.reference ? " and " + source(*roles.reference) : "") +
                                   " around " + description.sites.front().name;
    plan.period = *coarse.span();
    plan.period.end += options.pairing == Pairing::Paper ? 1h : 0h;
    describeRoles(roles, survey, options, plan);
}

void planPaperSamples(const Survey& survey, const ImportOptions& options, ImportPlan& plan)
{
    if (options.box || !options.coarse.empty() || !options.reference.empty() ||
        !options.conditions.empty())
        throw Error(Text::tr("The paper's samples have fixed tiles and channels. Leave out --box, "
                             "--coarse, --reference and --condition."));
    const PaperIndex& index = plan.paper.emplace(PaperIndex::read(survey.files, options));
    requireChosenTiles(index.tiles, survey, options);
    if (index.tiles.empty())
        throw Error(Text::tr("%1 has no sample in the chosen period. Check --from and --to.")
                        .arg(survey.files.searched));
    plan.description = {benchmarkOrigin,           false, Pairing::Paper,
                        solarDescription().target, 1,     index.channels};
    const std::vector<Site> known = paperSites();
    std::vector<Interval> spans;
    for (const auto& [tile, hours] : index.tiles) {
        const auto site = std::ranges::find(known, tile, &Site::tile);
        plan.description.sites.push_back(
            site == known.end() || survey.sites.contains(tile) ? listedSite(tile, survey) : *site);
        spans.push_back({hours.begin()->first, hours.rbegin()->first + 1h});
    }
    plan.period = spanOf(spans);
    plan.conversions = {
        Text::tr("The paper's samples keep their values, and so the paper's pairing of hours."),
        Text::tr("The reference is masked by valid_mask; a 0 in a satellite channel other than the "
                 "cloud mask is a gap."),
        index.hasSplits ? Text::tr("The splits are those of the split lists.")
                        : Text::tr("There are no split lists, so the splits are not the paper's.")};
    if (!survey.series.empty() || !survey.files.tiles.empty())
        plan.leftOut.push_back(Text::tr("The raw files beside the paper's samples are not used."));
}

} // namespace

ImportPlan ImportPlan::make(const Survey& survey, const ImportOptions& options,
                            const Progress& progress)
{
    ImportPlan plan;
    const RawFiles& files = survey.files;
    if (!files.stacks.empty()) {
        plan.description = plan.stacks.emplace(files, options, progress).description();
        plan.conversions = plan.stacks->conversions();
        return plan;
    }
    if (options.stackSettings.values() != ImportOptions().stackSettings.values() ||
        !options.array.empty() || !options.name.empty())
        throw Error(Text::tr("--scale, --crop, --array and --name are for arrays and images, and "
                             "%1 holds other data. Leave them out.")
                        .arg(files.searched));
    if (files.sampleIndexes.empty() && files.splitLists.empty())
        planGridded(survey, options, plan);
    else
        planPaperSamples(survey, options, plan);

    if (options.from > plan.period.end || options.to <= std::max(plan.period.start, options.from))
        throw Error(Text::tr("%1 has data from %2 to %3, and none in the chosen period. Check "
                             "--from and --to.")
                        .arg(files.searched, isoTime(plan.period.start), isoTime(plan.period.end)));
    plan.period = {std::max(plan.period.start, options.from),
                   std::min(plan.period.end, options.to)};
    if (!files.passedOver.empty())
        plan.leftOut.push_back(
            Text::tr("Files with nothing to import: %1.").arg(someOf(files.passedOver)));
    if (!plan.roles || plan.roles->isSolar())
        addStations(plan, files.stations, options, progress);
    else if (!files.stations.empty())
        plan.leftOut.push_back(Text::tr("Stations are used only with solar radiation."));
    return plan;
}

} // namespace solarflow
