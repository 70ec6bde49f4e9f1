#include "dataset/import/Era5Request.h"

#include "field/Strings.h"

#include <algorithm>

namespace solarflow {
namespace {

constexpr const char* beginning =
    R"("""Downloads ERA5's solar radiation into this folder, for 'solarflow import'.

It needs 'pip install cdsapi' and a key: https://cds.climate.copernicus.eu/how-to-api
Run it again to go on after a break.
"""

from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

import cdsapi

)";

constexpr const char* ending = R"(VARIABLES = [
    "surface_solar_radiation_downwards",
    "surface_net_solar_radiation",
    "surface_solar_radiation_downward_clear_sky",
    "total_sky_direct_solar_radiation_at_surface",
    "clear_sky_direct_solar_radiation_at_surface",
]

# ERA5 stamps an hour with its end, so the last one is in the day after LAST.
days = [FIRST + timedelta(days=i) for i in range((LAST - FIRST).days + 2)]
client = cdsapi.Client()
for name, area in AREAS.items():
    for (year, month), group in groupby(days, lambda day: (day.year, day.month)):
        dates = list(group)
        target = Path(f"ERA5_{name}_{dates[0]:%Y%m%d}_{dates[-1]:%Y%m%d}.grib")
        if target.exists():
            continue
        request = {
            "product_type": ["reanalysis"],
            "variable": VARIABLES,
            "year": [str(year)],
            "month": [f"{month:02}"],
            "day": [f"{day:%d}" for day in dates],
            "time": [f"{hour:02}:00" for hour in range(24)],
            "area": area,
            "data_format": "grib",
            "download_format": "unarchived",
        }
        partial = target.with_suffix(".partial")
        client.retrieve("reanalysis-era5-single-levels", request, str(partial))
        partial.rename(target)
)";

/// On ERA5's own points, with the two beyond each edge that bicubic interpolation uses.
std::string areaOf(const Grid& grid)
{
    constexpr double step = 0.25;
    const auto beyond = [](double edge, double outward, double limit) {
        const double degrees = outward * step * (std::ceil(outward * edge / step - 1e-6) + 2);
        return formatNumber(std::clamp(degrees, -limit, limit), 6);
    };
    const Axis& latitude = grid.latitude;
    const Axis& longitude = grid.longitude;
    return joined({beyond(latitude.at(-0.5), 1, 90), beyond(longitude.at(-0.5), -1, 360),
                   beyond(latitude.at(latitude.count - 0.5), -1, 90),
                   beyond(longitude.at(longitude.count - 0.5), 1, 360)});
}

} // namespace

std::string era5Request(const std::vector<Site>& sites, Day first, Day last)
{
    std::string script = beginning;
    script += "# North, west, south and east.\nAREAS = {\n";
    for (const Site& site : sites) {
        const std::string area = areaOf(site.grid);
        // A region's name differs with its place, so that no earlier download passes for it.
        script += "    \"" +
                  (site.tile > 0 ? "tile_" + std::to_string(site.tile)
                                 : "region_" + std::to_string(stableHash(area) % 10'000)) +
                  "\": [" + area + "],\n";
    }
    const auto date = [](Day day) {
        return "date.fromisoformat(\"" + isoTime(day).substr(0, 10) + "\")\n";
    };
    return script + "}\nFIRST = " + date(first) + "LAST = " + date(last) + ending;
}

} // namespace solarflow
