#include "dataset/import/SiteList.h"

#include "dataset/SolarBenchmark.h"
#include "field/Error.h"
#include "field/Strings.h"
#include "formats/Csv.h"

namespace solarflow {

std::map<int, Site> readSiteList(const std::filesystem::path& path)
{
    const CsvTable table(path, {"name", "lats", "lons", "tile_id", "lat_ulcnr", "lon_ulcnr",
                                "lat_lrcnr", "lon_lrcnr"});
    std::map<int, Site> sites;
    for (size_t row = 0; row < table.rowCount(); ++row) {
        const auto latitude = [&](const char* heading) {
            return table.number(row, heading, -90, 90);
        };
        const auto longitude = [&](const char* heading) {
            return table.number(row, heading, -360, 360);
        };
        const double north = latitude("lat_ulcnr");
        const double south = latitude("lat_lrcnr");
        const double west = std::remainder(longitude("lon_ulcnr"), 360);
        const auto eastOfWest = [west](double degrees) {
            return west + std::remainder(degrees - west, 360);
        };
        const double east = eastOfWest(longitude("lon_lrcnr"));
        if (north <= south || east <= west)
            throw Error(Text::tr("%1: the upper left corner is not north and west of the lower "
                                 "right one. Correct the row.")
                            .arg(table.place(row)));

        const std::string code = lowerCase(table.text(row, "name"));
        const Site site{int(table.number(row, "tile_id", 0, 9999)),
                        code,
                        stationName(table.text(row, "name")),
                        latitude("lats"),
                        eastOfWest(longitude("lons")),
                        {Axis::between(north, south, 1), Axis::between(west, east, 1)}};
        if (sites.try_emplace(site.tile, site).first->second.grid != site.grid)
            throw Error(Text::tr("%1 gives tile %2 other corners than an earlier row. Keep one.")
                            .arg(table.place(row), site.tile));
    }
    return sites;
}

} // namespace solarflow
