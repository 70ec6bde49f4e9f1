#include "dataset/import/Importer.h"

#include "dataset/DatasetWriter.h"
#include "dataset/SolarBenchmark.h"
#include "dataset/import/Era5Archive.h"
#include "dataset/import/SiteList.h"
#include "dataset/import/SolarCubeYear.h"
#include "field/Strings.h"

#include <algorithm>
#include <variant>

namespace solarflow {
namespace {

using namespace std::chrono_literals;

// The paper's quality control.
constexpr double leastIrradiance = 10;
constexpr double leastValidReference = 0.5;
constexpr double leastValidReflectance = 0.3;

std::variant<Sample, Rejection> pairHour(const Site& site, const SolarCubeYear& cube,
                                         const Era5Series& era5, Interval hour, Pairing pairing)
{
    const auto found = era5.hours.find(pairing == Pairing::Aligned ? hour.end : hour.start);
    if (found == era5.hours.end() || std::ranges::count(found->second, 0, &Field::size) > 0)
        return Rejection::NoEra5;
    std::vector<Field> channels = found->second;
    const DataDescription description = solarDescription();
    if (lift(channels.front(), description.target, site).mean() < leastIrradiance)
        return Rejection::Dark;

    Field reference = cube.hourlyMean(description.target.name, hour.start);
    if (reference.validFraction() < leastValidReference)
        return Rejection::SparseReference;
    if (reference.mean() < leastIrradiance)
        return Rejection::Dark;
    for (const auto& [quantity, coarse] : description.channels) {
        if (coarse)
            continue;
        channels.push_back(cube.hourlyMean(quantity.name, hour.start));
        if (quantity.name.starts_with("vis") &&
            channels.back().validFraction() < leastValidReflectance)
            return Rejection::SparseChannels;
    }
    return solarSample(site, hour, std::move(channels), std::move(reference));
}

/// The same extent in more cells.
Grid divided(const Grid& grid, int rows, int columns)
{
    const auto axis = [](const Axis& whole, int count) {
        return Axis::between(whole.at(-0.5), whole.at(whole.count - 0.5), count);
    };
    return {axis(grid.latitude, rows), axis(grid.longitude, columns)};
}

/// Checks, before the long work begins, that every part is there.
std::map<int, Site> sitesOf(const RawFiles& files, const std::string& searched)
{
    if (files.tiles.empty())
        throw Error(Text::tr("There is no SolarCube tile in %1. Add a file such as "
                             "SolarCube_2018_2.zip, or the .hdf files in it.")
                        .arg(searched));
    if (files.siteLists.empty())
        throw Error(Text::tr("There is no SolarCube_sitelist.csv in %1. Add it: it says where the "
                             "tiles are.")
                        .arg(searched));
    if (files.gribFiles.empty())
        throw Error(Text::tr("There is no ERA5 file in %1. Add ERA5's radiation as .grib files, "
                             "such as ERA5_2018_tile_02_06.grib.")
                        .arg(searched));
    std::map<int, Site> sites;
    for (const std::filesystem::path& list : files.siteLists)
        sites.merge(readSiteList(list));
    for (const auto& [tile, years] : files.tiles) {
        if (!sites.contains(tile))
            throw Error(Text::tr("%1 has no row for tile %2. Use SolarCube's whole site list.")
                            .arg(files.siteLists.front(), tile));
        for (const auto& [year, variables] : years)
            SolarCubeYear::requireComplete(variables);
    }
    return sites;
}

} // namespace

std::vector<Text> ImportReport::omissions() const
{
    const std::map<Rejection, Text> reasons{
        {Rejection::NoEra5, Text::tr("Hours without ERA5: %1.")},
        {Rejection::Dark, Text::tr("Hours darker than 10 W/m²: %1.")},
        {Rejection::SparseReference, Text::tr("Hours with less than half of the reference: %1.")},
        {Rejection::SparseChannels,
         Text::tr("Hours with less than 30% of a visible channel: %1.")}};
    std::vector<Text> sentences;
    sentences.reserve(skippedTiles.size() + rejected.size());
    for (const int tile : skippedTiles)
        sentences.push_back(Text::tr("No ERA5 file covers tile %1.").arg(tile));
    for (const auto& [rejection, count] : rejected)
        sentences.push_back(reasons.at(rejection).arg(count));
    return sentences;
}

ImportReport importBenchmark(const std::vector<std::filesystem::path>& paths,
                             const Destination& destination, Pairing pairing,
                             const Progress& progress)
{
    const std::string searched = joined({paths.begin(), paths.end()});
    const RawFiles files = RawFiles::find(paths, progress);
    const std::map<int, Site> sites = sitesOf(files, searched);
    const Era5Archive archive(files.gribFiles);

    DataDescription description = solarDescription();
    description.origin = "SolarCube (Li et al. 2024) and ERA5 (Copernicus)";
    description.pairing = pairing;
    DatasetWriter writer(destination, description);
    ImportReport report;
    for (const auto& [tile, years] : files.tiles) {
        Site site = sites.at(tile);
        // Only the tile's extent matters here, and its true size is not known before unpacking.
        const std::optional<Era5Series> era5 = archive.read(divided(site.grid, 120, 120), progress);
        if (!era5) {
            report.skippedTiles.push_back(tile);
            continue;
        }
        site.coarseGrid = era5->grid;
        for (const auto& [year, variables] : years) {
            const SolarCubeYear cube(variables, year, writer.scratch(), progress);
            site.grid = divided(sites.at(tile).grid, cube.rows(), cube.columns());
            const auto [first, end] = cube.period();
            for (Time start = first; start < end; start += 1h) {
                progress(Text::tr("Importing %1").arg(site.name), (start - first) / 1h,
                         (end - first) / 1h);
                const auto outcome =
                    pairHour(site, cube, *era5, Interval::hourFrom(start), pairing);
                if (const auto* sample = std::get_if<Sample>(&outcome))
                    writer.add(*sample);
                else
                    ++report.rejected[std::get<Rejection>(outcome)];
            }
        }
    }

    report.samples = writer.size();
    if (report.samples == 0) {
        Text reasons;
        for (const Text& omission : report.omissions())
            reasons = Text::tr("%1 %2").arg(reasons, omission);
        throw Error(Text::tr("%1 gives no usable hour.%2 Check that ERA5 covers the same place and "
                             "days as SolarCube.")
                        .arg(searched, reasons));
    }
    writer.finish();
    return report;
}

} // namespace solarflow
