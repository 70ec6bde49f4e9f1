#include "inference/ModelCard.h"

#include "field/Error.h"
#include "field/Version.h"
#include "formats/Files.h"
#include "formats/Json.h"
#include "inference/StoredSettings.h"

#include <algorithm>

namespace solarflow {
namespace {

constexpr int formatVersion = 1;

Json momentsJson(const Moments& moments)
{
    return {{"mean", moments.mean}, {"deviation", moments.deviation}};
}

Moments momentsFromJson(const Json& json)
{
    return {json.at("mean"), json.at("deviation")};
}

Json recordJson(const TrainingRecord& record)
{
    Json days = Json::object();
    for (const auto& [tile, ofTile] : record.days)
        for (const Day day : ofTile)
            days[std::to_string(tile)].push_back(day.time_since_epoch().count());
    return {{"origin", record.origin},
            {"simulated", record.simulated},
            {"samples", record.samples},
            {"steps", record.steps},
            {"validation_mae", record.validationMae ? Json(*record.validationMae) : Json()},
            {"settings", record.settings},
            {"days_since_1970_by_tile", days}};
}

TrainingRecord recordFromJson(const Json& json)
{
    TrainingRecord record{json.at("origin"),  json.at("simulated"), {},
                          json.at("samples"), json.at("settings"),  json.at("steps")};
    if (const Json& mae = json.at("validation_mae"); !mae.is_null())
        record.validationMae = mae.get<double>();
    for (const auto& [tile, days] : json.at("days_since_1970_by_tile").items())
        for (const int day : days)
            record.days[std::stoi(tile)].emplace(std::chrono::days(day));
    return record;
}

ModelCard cardFromJson(const Json& json)
{
    ModelCard card{json.at("method"), Settings(modelSettings(json.at("method")), Preset::Compact),
                   quantityFromJson(json.at("target")), json.at("bands"),
                   parsePairing(json.at("pairing"))};
    restoreSettings(card.settings, json.at("settings"));
    for (const Json& channel : json.at("channels"))
        card.channels.push_back({quantityFromJson(channel), momentsFromJson(channel)});
    card.residual = momentsFromJson(json.at("residual"));
    if (json.contains("baseline"))
        card.baseline = momentsFromJson(json["baseline"]);
    card.scale = json.value("scale", 1.0);
    for (const Json& record : json.at("history"))
        card.history.push_back(recordFromJson(record));
    return card;
}

} // namespace

bool ModelCard::learnedFromSimulation() const
{
    return std::ranges::any_of(history, &TrainingRecord::simulated);
}

bool ModelCard::hasLearned(const DataDescription& data, const SampleInfo& sample) const
{
    return std::ranges::any_of(history, [&](const TrainingRecord& record) {
        const auto days = record.days.find(data.sites[sample.site].tile);
        return record.origin == data.origin && days != record.days.end() &&
               days->second.contains(sample.interval.day());
    });
}

MethodShape ModelCard::shape() const
{
    const MethodInput input = findMethod(method).input;
    const auto [mean, deviation] = baseline.value_or(Moments());
    const bool enlarges = input == MethodInput::Coarse && (scale == 2 || scale == 4 || scale == 8);
    return {(channels.empty() ? bands : int(channels.size())) + int(marksGaps()) +
                (input == MethodInput::ChannelsAndScales ? 2 : 0),
            bands, enlarges ? int(scale) : 1, residual.deviation / deviation,
            (residual.mean - mean) / deviation};
}

std::vector<Text> ModelCard::caveats() const
{
    std::vector<Text> caveats;
    if (learnedFromSimulation())
        caveats.push_back(std::ranges::all_of(history, &TrainingRecord::simulated)
                              ? Text::tr("Learned from simulated data only.")
                              : Text::tr("Learned partly from simulated data."));
    if (isUnvalidated())
        caveats.push_back(Text::tr("Unvalidated: no samples were held out."));
    return caveats;
}

std::string ModelCard::toJson() const
{
    Json json{{"format_version", formatVersion},
              {"written_by", productVersion()},
              {"method", method},
              {"settings", settings.values()},
              {"target", solarflow::toJson(target)},
              {"bands", bands},
              {"pairing", pairingKey(pairing)},
              {"residual", momentsJson(residual)},
              {"channels", Json::array()},
              {"history", Json::array()}};
    if (baseline)
        json["baseline"] = momentsJson(*baseline);
    if (scale != 1)
        json["scale"] = scale;
    for (const auto& [quantity, moments] : channels)
        json["channels"].emplace_back(solarflow::toJson(quantity)).update(momentsJson(moments));
    for (const TrainingRecord& record : history)
        json["history"].push_back(recordJson(record));
    return jsonText(json, -1);
}

ModelCard ModelCard::fromJson(const std::string& text, const std::filesystem::path& file)
{
    const Json json = Json::parse(text, nullptr, false);
    if (json.contains("format_version") && json["format_version"].is_number())
        requireVersion(file, json["format_version"], formatVersion);
    try {
        return cardFromJson(json);
    } catch (const Error& error) {
        throw Error(Text::tr("%1 may need a newer SolarFlow. %2").arg(file, error.text()));
    } catch (const std::exception&) {
        throw Error(Text::tr("%1 is damaged, or is not a SolarFlow model. Choose a file that "
                             "'solarflow train' wrote.")
                        .arg(file));
    }
}

std::vector<Setting> modelSettings(const std::string& method)
{
    using enum Setting::Scope;
    using enum Setting::Type;
    std::vector<Setting> settings = findMethod(method).settings;
    settings.insert(
        settings.end(),
        {{"channels",
          Network,
          Choice,
          "all",
          "all",
          Text::tr(
              "The condition channels that the networks see. With none, they see the baseline."),
          0,
          0,
          {"all", "era5", "satellite", "none"}},
         {"gaps",
          Network,
          Choice,
          "fill",
          "zero",
          Text::tr("Fill gaps in the inputs from their surroundings and mark them, fill them and "
                   "leave them unmarked, or set them to zero."),
          0,
          0,
          {"fill", "unmarked", "zero"}},
         {"negatives",
          Prediction,
          Choice,
          "clip",
          "keep",
          Text::tr("What becomes of a negative estimate of a quantity that cannot be negative."),
          0,
          0,
          {"clip", "keep"}},
         {"window", Prediction, Integer, "384", "120",
          Text::tr("A larger grid is predicted in overlapping windows of this many cells a side."),
          64, 4096},
         {"arithmetic",
          Prediction,
          Choice,
          "fp32",
          "fp32",
          Text::tr("The precision of predictions. bf16 is faster on a GPU that has it."),
          0,
          0,
          {"fp32", "bf16"}}});
    return settings;
}

} // namespace solarflow
