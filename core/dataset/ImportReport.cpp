#include "dataset/ImportReport.h"

#include "dataset/StoredDataset.h"
#include "dataset/StoredJson.h"

#include <array>

namespace solarflow {
namespace {

constexpr int formatVersion = 1;
constexpr std::array rejectionKeys{"no_coarse_field",  "no_reference",    "no_condition",    "dark",
                                   "sparse_reference", "sparse_channels", "in_no_split_list"};

Json sentencesJson(const std::vector<Text>& sentences)
{
    Json json = Json::array();
    for (const Text& sentence : sentences)
        json.push_back(sentence.english());
    return json;
}

std::vector<Text> sentencesFrom(const Json& json)
{
    std::vector<Text> sentences;
    for (const Json& sentence : json)
        sentences.push_back(Text::verbatim(sentence));
    return sentences;
}

ImportReport fromJson(const Json& json)
{
    ImportReport report{json.at("samples"), sentencesFrom(json.at("conversions")),
                        sentencesFrom(json.at("left_out"))};
    report.lagMinutes = json.at("lag_minutes_by_tile");
    report.job = json.at("job");
    report.finishedTiles = json.at("finished_tiles").get<std::vector<int>>();
    for (const Json& entry : json.at("dropped")) {
        const auto* key = std::ranges::find(rejectionKeys, entry.at(3).get<std::string>());
        if (key == rejectionKeys.end())
            throw std::out_of_range("unknown reason");
        report.dropped.push_back({entry.at(0),
                                  {timeFromSeconds(entry.at(1)), timeFromSeconds(entry.at(2))},
                                  Rejection(key - rejectionKeys.begin())});
    }
    return report;
}

} // namespace

std::string rejectionKey(Rejection reason)
{
    return rejectionKeys[size_t(reason)];
}

Text rejectionName(Rejection reason)
{
    const std::array names{Text::tr("No coarse field"),
                           Text::tr("No reference"),
                           Text::tr("A condition is absent"),
                           Text::tr("Too dark"),
                           Text::tr("Too little of the reference"),
                           Text::tr("Too little of a visible channel"),
                           Text::tr("In no split list")};
    return names[size_t(reason)];
}

std::vector<Text> ImportReport::omissions() const
{
    std::map<Rejection, size_t> counts;
    for (const Dropped& entry : dropped)
        ++counts[entry.reason];
    std::vector<Text> sentences = leftOut;
    for (const auto& [reason, count] : counts)
        sentences.push_back(Text::tr("%1: %2 dropped.").arg(rejectionName(reason), count));
    return sentences;
}

std::vector<Text> ImportReport::lags(const DataDescription& data) const
{
    std::vector<Text> sentences;
    for (const Site& site : data.sites)
        if (const auto lag = lagMinutes.find(site.tile); lag != lagMinutes.end())
            sentences.push_back(
                Text::tr("%1: the reference's lag behind the coarse field is %2 min.")
                    .arg(site.name, lag->second));
    return sentences;
}

std::optional<ImportReport> ImportReport::of(const SampleSource& data)
{
    const auto* stored = dynamic_cast<const StoredDataset*>(&data);
    return stored ? read(stored->folder()) : std::nullopt;
}

std::optional<ImportReport> ImportReport::read(const std::filesystem::path& folder)
{
    if (!std::filesystem::exists(folder / reportFileName))
        return std::nullopt;
    return readStoredJson(folder / reportFileName, formatVersion, fromJson);
}

void ImportReport::write(const std::filesystem::path& folder) const
{
    Json json{{"format", "solarflow-import"},
              {"format_version", formatVersion},
              {"samples", samples},
              {"conversions", sentencesJson(conversions)},
              {"left_out", sentencesJson(leftOut)},
              {"lag_minutes_by_tile", lagMinutes},
              {"job", job},
              {"finished_tiles", finishedTiles}};
    Json& entries = json["dropped"] = Json::array();
    for (const auto& [tile, interval, reason] : dropped)
        entries.push_back({tile, secondsSince1970(interval.start), secondsSince1970(interval.end),
                           rejectionKey(reason)});
    writeFile(folder / reportFileName, jsonText(json, -1));
}

} // namespace solarflow
