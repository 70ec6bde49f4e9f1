#include "dataset/import/StationHours.h"

#include "dataset/import/Lag.h"
#include "dataset/simulation/Sun.h"

#include <algorithm>

namespace solarflow {
namespace {

using namespace std::chrono;

/// A station's readings from all of its files. An hour may begin in one and end in the next.
struct Gathered
{
    struct Sum
    {
        double value = 0;
        double coverage = 0;
    };

    Station station;
    std::string file;
    bool isOfOneTile = false;
    std::map<Time, Sum> hours{};
    /// So that a file given twice counts once.
    std::vector<Interval> spans{};

    void add(const StationReadings& readings, const Interval& period)
    {
        const Interval span = spanOf(readings.times);
        if (std::ranges::contains(spans, span))
            return;
        spans.push_back(span);
        const Timeline timeline(readings.times);
        for (Time start = floor<std::chrono::hours>(std::max(span.start, period.start));
             start <= std::min(span.end, period.end - 1s); start += 1h)
            for (const auto [index, weight] : timeline.over(Interval::hourFrom(start)))
                if (isValid(readings.values[index])) {
                    hours[start].value += weight * readings.values[index];
                    hours[start].coverage += weight;
                }
    }
};

/// Clouds can move a day's peak, but only a wrong clock brings light at night.
std::optional<Lag> checkClock(const Gathered& gathered, const ImportOptions& options)
{
    const Station& station = gathered.station;
    const auto sunAt = [&](Time time) {
        return Sun(time).from(station.latitude, station.longitude).up;
    };
    Curve sun;
    Curve measured;
    bool isLightAtNight = false;
    for (const auto& [start, value] : station.hours) {
        measured[start] = value;
        sun[start] = std::max(0.F, sunAt(start + 30min));
        isLightAtNight |= value > 15 && std::max(sunAt(start), sunAt(start + 1h)) < 0;
    }
    const std::optional<Lag> lag = measureLag(sun, measured);
    const int shift = lag ? int(std::lround(lag->minutes / 60)) : 0;
    if (isLightAtNight && lag && (lag->clearHours != 0 || std::abs(shift) > 1) &&
        !options.ignoresLag)
        throw Error((shift > 0 ? Text::tr("%1: the day at %2 runs %3 h behind the sun. Check "
                                          "--utc-offset, --station-stamp and the station's place, "
                                          "or pass --ignore-lag.")
                               : Text::tr("%1: the day at %2 runs %3 h ahead of the sun. Check "
                                          "--utc-offset, --station-stamp and the station's place, "
                                          "or pass --ignore-lag."))
                        .arg(gathered.file, station.name, std::abs(shift)));
    return lag;
}

std::vector<Gathered> gather(const ImportPlan& plan, const std::vector<StationFile>& files,
                             const ImportOptions& options, const Progress& progress)
{
    const std::vector<Site>& sites = plan.description.sites;
    const bool hasSolarCubeTiles = !plan.roles || plan.roles->usesSolarCube;
    std::vector<Gathered> all;
    for (size_t i = 0; i < files.size(); ++i)
        readStationFile(files[i], options.station, [&](const StationReadings& readings) {
            progress(Text::tr("Reading the stations"), i, files.size());
            Station station{readings.name, readings.latitude, readings.longitude};
            if (readings.tile) {
                const auto site = std::ranges::find(sites, *readings.tile, &Site::tile);
                if (!hasSolarCubeTiles || site == sites.end())
                    return;
                station = {site->name, site->latitude, site->longitude, site->tile};
            } else if (std::isnan(station.latitude)) {
                throw Error(Text::tr("%1 does not say where its station is. Add the columns lat "
                                     "and lon, or pass --station-at.")
                                .arg(files[i].path));
            }
            auto known = std::ranges::find_if(all, [&](const Gathered& other) {
                return other.station.name == station.name && other.station.tile == station.tile &&
                       std::abs(other.station.latitude - station.latitude) < 0.02 &&
                       std::abs(other.station.longitude - station.longitude) < 0.02;
            });
            if (known == all.end())
                known = all.insert(known, {station, files[i].path, readings.tile.has_value()});
            known->add(readings, plan.period);
        });
    return all;
}

} // namespace

void addStations(ImportPlan& plan, const std::vector<StationFile>& files,
                 const ImportOptions& options, const Progress& progress)
{
    std::vector<Gathered> all = gather(plan, files, options, progress);
    if (all.empty() && !files.empty())
        plan.leftOut.push_back(
            Text::tr("%1 has no station on these tiles.").arg(files.front().path));
    for (Gathered& gathered : all) {
        Station& station = gathered.station;
        for (const auto& [start, sum] : gathered.hours)
            if (sum.coverage >= leastCoverage - 1e-9)
                station.hours[start] = float(std::max(0.0, sum.value / sum.coverage));
        const size_t before = plan.stations.size();
        for (Site& site : plan.description.sites) {
            if (station.hours.empty() || (gathered.isOfOneTile && site.tile != station.tile) ||
                !cellAt(site.grid, station.latitude, station.longitude))
                continue;
            Station& placed = plan.stations.emplace_back(station);
            const double middle = site.grid.longitude.middle();
            placed.tile = site.tile;
            placed.longitude = middle + std::remainder(station.longitude - middle, 360);
            if (std::isnan(site.latitude))
                std::tie(site.latitude, site.longitude) =
                    std::pair(placed.latitude, placed.longitude);
        }
        if (plan.stations.size() == before) {
            plan.leftOut.push_back(
                (station.hours.empty()
                     ? Text::tr("The station %1 has no whole hour in this period.")
                     : Text::tr("The station %1 lies on none of the tiles."))
                    .arg(station.name));
            continue;
        }
        Text said = Text::tr("Station %1: %2 hourly means, each from 45 minutes or more.")
                        .arg(station.name, station.hours.size());
        if (const std::optional<Lag> lag = checkClock(gathered, options))
            said = Text::tr("%1 Its lag behind the sun is %2 min.")
                       .arg(said, std::lround(lag->minutes));
        plan.conversions.push_back(said);
    }
}

} // namespace solarflow
