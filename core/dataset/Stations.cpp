#include "dataset/Stations.h"

#include "dataset/StoredJson.h"

namespace solarflow {
namespace {

constexpr int formatVersion = 1;

std::vector<Station> fromJson(const Json& json)
{
    std::vector<Station> stations;
    for (const Json& entry : json.at("stations")) {
        Station& station = stations.emplace_back(entry.at("name"), entry.at("latitude"),
                                                 entry.at("longitude"), entry.at("tile"));
        const Json& values = entry.at("ghi");
        const Json& starts = entry.at("hour_starts");
        for (size_t i = 0; i < values.size(); ++i)
            station.hours[timeFromSeconds(starts.at(i))] = values[i];
    }
    return stations;
}

} // namespace

std::vector<Station> readStations(const std::filesystem::path& folder)
{
    if (!std::filesystem::exists(folder / stationsFileName))
        return {};
    return readStoredJson(folder / stationsFileName, formatVersion, fromJson);
}

void writeStations(const std::filesystem::path& folder, const std::vector<Station>& stations)
{
    Json json{{"format", "solarflow-stations"}, {"format_version", formatVersion}};
    Json& entries = json["stations"] = Json::array();
    for (const Station& station : stations) {
        std::vector<int64_t> starts;
        std::vector<double> values;
        for (const auto& [start, value] : station.hours) {
            starts.push_back(secondsSince1970(start));
            values.push_back(std::round(100.0 * value) / 100);
        }
        entries.push_back({{"name", station.name},
                           {"latitude", station.latitude},
                           {"longitude", station.longitude},
                           {"tile", station.tile},
                           {"hour_starts", starts},
                           {"ghi", values}});
    }
    writeFile(folder / stationsFileName, jsonText(json, -1));
}

} // namespace solarflow
