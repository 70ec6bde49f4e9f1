#include "dataset/Manifest.h"

#include "dataset/StoredJson.h"

namespace solarflow {
namespace {

constexpr int formatVersion = 1;

Json toJson(const Grid& grid)
{
    const auto axis = [](const Axis& a) {
        return Json{{"first", a.first}, {"step", a.step}, {"count", a.count}};
    };
    return {{grid.isGeographic ? "lat" : "y", axis(grid.latitude)},
            {grid.isGeographic ? "lon" : "x", axis(grid.longitude)}};
}

Grid gridFromJson(const Json& json)
{
    const auto axis = [](const Json& a) {
        return Axis{a.at("first"), a.at("step"), a.at("count")};
    };
    const Grid grid = json.contains("y") ? Grid{axis(json.at("y")), axis(json.at("x")), false}
                                         : Grid{axis(json.at("lat")), axis(json.at("lon"))};
    if (grid.rows() < 1 || grid.columns() < 1 ||
        long(grid.rows()) * grid.columns() > Grid::maxCells || grid.latitude.step >= 0 ||
        grid.longitude.step <= 0)
        throw std::out_of_range("impossible grid");
    return grid;
}

Manifest fromJson(const Json& json)
{
    Manifest manifest{{json.at("origin"),
                       json.at("simulated"),
                       parsePairing(json.at("pairing")),
                       quantityFromJson(json.at("target")),
                       json.at("bands"),
                       {}},
                      {},
                      json.at("has_reference")};
    DataDescription& description = manifest.description;
    for (const Json& channel : json.at("channels"))
        description.channels.push_back({quantityFromJson(channel), channel.at("coarse")});
    for (const Json& site : json.at("sites")) {
        for (const Json& sample : site.at("samples"))
            manifest.samples.push_back(
                {int(description.sites.size()),
                 {timeFromSeconds(sample.at(0)), timeFromSeconds(sample.at(1))},
                 parseSplit(sample.at(2)).value()});
        description.sites.push_back(
            {site.at("tile"), site.at("code"), site.at("name"),
             numberOrMissing(site.at("latitude")), numberOrMissing(site.at("longitude")),
             gridFromJson(site.at("grid")), gridFromJson(site.at("coarse_grid"))});
    }
    if (manifest.samples.empty() || description.bands < 1 || description.bands > 64)
        throw std::out_of_range("no samples or bands");
    return manifest;
}

} // namespace

Manifest Manifest::read(const std::filesystem::path& folder)
{
    return readStoredJson(folder / manifestFileName, formatVersion, fromJson);
}

void Manifest::write(const std::filesystem::path& folder) const
{
    Json json{{"format", "solarflow-dataset"},
              {"format_version", formatVersion},
              {"origin", description.origin},
              {"simulated", description.simulated},
              {"pairing", pairingKey(description.pairing)},
              {"target", toJson(description.target)},
              {"bands", description.bands},
              {"has_reference", hasReference},
              {"channels", Json::array()}};
    for (const auto& [quantity, coarse] : description.channels)
        json["channels"].emplace_back(toJson(quantity))["coarse"] = coarse;
    Json& sites = json["sites"];
    for (const Site& site : description.sites)
        sites.push_back({{"tile", site.tile},
                         {"code", site.code},
                         {"name", site.name},
                         {"latitude", site.latitude},
                         {"longitude", site.longitude},
                         {"grid", toJson(site.grid)},
                         {"coarse_grid", toJson(site.coarseGrid)}});
    for (const auto& [site, interval, split] : samples)
        sites[site]["samples"].push_back(
            {secondsSince1970(interval.start), secondsSince1970(interval.end), splitKey(split)});
    writeFile(folder / manifestFileName, jsonText(json, -1));
}

} // namespace solarflow
