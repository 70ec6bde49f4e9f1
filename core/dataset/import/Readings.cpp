#include "dataset/import/Readings.h"

#include "dataset/SolarBenchmark.h"
#include "dataset/import/SolarCube.h"
#include "field/Strings.h"

#include <algorithm>

namespace solarflow {
namespace {

using Place = std::optional<std::pair<double, double>>;

/// Without a site list, the paper's tiles are still known.
std::vector<Series> solarCubeSeries(const Survey& survey, const std::string& name,
                                    const Place& place, const Progress& progress)
{
    std::map<int, Site> sites = survey.sites;
    for (const Site& site : paperSites())
        sites.try_emplace(site.tile, site);
    for (auto [tile, years] : survey.files.tiles) {
        if (place && !sites.contains(tile))
            throw Error(Text::tr("There is no SolarCube_sitelist.csv in %1. Add it: it says where "
                                 "the tiles are.")
                            .arg(survey.files.searched));
        const Grid area = sites.contains(tile) ? sites.at(tile).grid : Grid{{0, -1, 1}, {0, 1, 1}};
        if (survey.files.tiles.size() > 1 &&
            !(place && cellAt(divided(area, 120, 120), place->first, place->second)))
            continue;
        for (auto& [year, variables] : years)
            std::erase_if(variables, [&](const auto& entry) { return entry.first != name; });
        return gatherSeries(
            solarCubeVariables(years, area, std::filesystem::temp_directory_path(), progress));
    }
    return {};
}

Grid gridToRead(const Series& series, const Place& place)
{
    if (!place)
        return northUp(series.first().grid);
    for (const auto& part : series.parts) {
        const Grid grid = northUp(part->grid);
        if (const std::optional<Cell> cell = cellAt(grid, place->first, place->second))
            return {{grid.latitude.at(cell->row), grid.latitude.step, 1},
                    {grid.longitude.at(cell->column), grid.longitude.step, 1}};
    }
    throw Error(Text::tr("%1 has no cell at %2, %3: its grid is %4. Choose a place on it.")
                    .arg(series.label(), place->first, place->second,
                         gridText(northUp(series.first().grid))));
}

/// False if no station answers to the name; `names` then has those that there are.
bool readStations(const Survey& survey, const std::string& name,
                  const StationConvention& convention, const ReadingSink& sink,
                  std::vector<std::string>& names)
{
    std::vector<StationReadings> chosen;
    for (const StationFile& file : survey.files.stations)
        readStationFile(file, convention, [&](const StationReadings& readings) {
            if (!std::ranges::contains(names, readings.name))
                names.push_back(readings.name);
            if (lowerCase(readings.name) == name ||
                (name == "ghi" && readings.name == names.front()))
                chosen.push_back(readings);
        });
    if (name == "ghi" && names.size() > 1)
        throw Error(Text::tr("%1 has several stations. Give one of them as the variable: %2.")
                        .arg(survey.files.searched, joined(names)));
    for (const StationReadings& readings : chosen)
        for (size_t i = 0; i < readings.times.size(); ++i)
            sink(readings.times[i], readings.values[i]);
    if (names.size() == 1)
        names = {"ghi"};
    return !chosen.empty();
}

} // namespace

void readVariable(const Survey& survey, const std::string& name, const Place& place,
                  const StationConvention& convention, const ReadingSink& sink,
                  const Progress& progress)
{
    std::vector<Series> found = solarCubeSeries(survey, lowerCase(name), place, progress);
    if (found.empty())
        found = seriesNamed(survey.series, name);
    if (found.empty()) {
        std::vector<std::string> names;
        if (readStations(survey, lowerCase(name), convention, sink, names))
            return;
        for (const Series& series : survey.series)
            names.push_back(series.name());
        if (survey.files.tiles.size() > 1)
            throw Error(
                Text::tr("%1 has several tiles. Name one tile's file, or a place with --at.")
                    .arg(survey.files.searched));
        for (const auto& [tile, years] : survey.files.tiles)
            for (const auto& [variable, file] : years.begin()->second)
                names.push_back(variable);
        throw Error(Text::tr("%1 has no variable %2. Choose one of: %3.")
                        .arg(survey.files.searched, name, joined(names)));
    }
    if (found.size() > 1)
        throw Error(Text::tr("Both %1 and %2 would do. Choose one with %3 NAME or %3 FILE:NAME.")
                        .arg(found[0].label(), found[1].label(), "--variable"));

    const Series& series = found.front();
    series.requireReadable();
    if (!series.span())
        throw Error(Text::tr("%1 has no time coordinate. Add one.").arg(series.label()));
    const Grid grid = gridToRead(series, place);
    SeriesReader reader(series, grid, grid);
    for (size_t i = 0; i < reader.times().size(); ++i) {
        progress(Text::tr("Reading %1").arg(name), i, reader.times().size());
        sink(reader.times()[i], reader.over(reader.times()[i])->mean());
    }
}

} // namespace solarflow
