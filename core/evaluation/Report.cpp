#include "evaluation/Report.h"

#include "evaluation/Breakdown.h"
#include "field/Strings.h"
#include "field/Version.h"
#include "formats/Csv.h"
#include "formats/Files.h"
#include "formats/Json.h"

namespace solarflow {
namespace {

std::string samplesCsv(const Results& results, const std::vector<Measure>& measures)
{
    const DataDescription& description = results.data->description();
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    std::string csv = "sample,site,start,split,complexity,zenith_angle,cloud_fraction,model,";
    for (const Measure& measure : measures)
        csv += measure.key + ",";
    csv += "data_simulated,model_learned_from_simulation,trained_on_sample,pairing_mismatch\n";
    for (const auto& scene : results.scenes) {
        const SampleInfo& info = scene->info;
        const std::string about =
            joined({std::to_string(scene->index), csvText(description.sites[info.site].code),
                    description.isGeographic() ? isoTime(info.interval.start) : "",
                    splitKey(info.split), csvNumber(scene->facts->complexity),
                    csvNumber(scene->facts->zenithAngle), csvNumber(scene->facts->cloudFraction)},
                   ",");
        for (size_t i = 0; i < results.models.size(); ++i) {
            const ScoredModel& model = results.models[i];
            csv += about + "," + csvText(model.name) + ",";
            for (const Measure& measure : measures)
                csv += csvNumber(measure.of(*scene, i, results.range)) + ",";
            csv += joined({flag(description.simulated), flag(model.learnedFromSimulation),
                           flag(scene->wasTrainedOn[i]), flag(model.hasOtherPairing)},
                          ",") +
                   "\n";
        }
    }
    return csv;
}

Json intervalJson(const Estimate& estimate)
{
    return std::isnan(estimate.low) ? Json() : Json{estimate.low, estimate.high};
}

Json modelJson(const Results& results, const Summary& summary, size_t index)
{
    const ScoredModel& model = results.models[index];
    Json json{{"method", model.method}};
    Json intervals;
    for (size_t m = 0; m < summary.measures.size(); ++m) {
        json[summary.measures[m].key] = summary.scores[index][m].value;
        intervals[summary.measures[m].key] = intervalJson(summary.scores[index][m]);
    }
    json.emplace("lpips", nullptr);
    json[results.hasFid && !results.isFidStandard ? "fid_torchvision" : "fid"] = model.fid;
    json.emplace("fid", nullptr);
    json.update({{"intervals", intervals},
                 {"mae_by_level", maeByLevel(results, index)},
                 {"learned_from_simulation", model.learnedFromSimulation},
                 {"samples_trained_on", results.samplesTrainedOn(index)},
                 {"caveats", Json::array()},
                 {"settings", model.settings}});
    if (results.members > 1)
        json["rank_histogram"] = rankHistogram(results, index);
    for (const Text& caveat : results.caveats(index))
        json["caveats"].push_back(caveat.english());
    return json;
}

Json summaryJson(const Results& results, const Summary& summary)
{
    const DataDescription& description = results.data->description();
    Json json{{"written_by", productVersion()},
              {"data",
               {{"name", results.data->name()},
                {"origin", description.origin},
                {"simulated", description.simulated},
                {"pairing", pairingKey(description.pairing)},
                {"split", results.split ? splitKey(*results.split) : "all"},
                {"samples", results.scenes.size()},
                {"units", description.target.units},
                {"range", results.range}}},
              {"seed", results.seed},
              {"members", results.members},
              {"models", Json::object()},
              {"comparisons", Json::object()}};
    for (size_t i = 0; i < results.models.size(); ++i) {
        const std::string& name = results.models[i].name;
        json["models"][name] = modelJson(results, summary, i);
        if (i == 0)
            continue;
        const Comparison& comparison = summary.comparisons[i - 1];
        json["comparisons"][name] = {{"mean_gain", comparison.meanGain.value},
                                     {"mean_gain_interval", intervalJson(comparison.meanGain)},
                                     {"win_rate", comparison.winRate},
                                     {"wilcoxon_statistic", comparison.test.statistic},
                                     {"log10_p", comparison.test.log10P},
                                     {"log10_p_of_days", comparison.testOfDays.log10P},
                                     {"complexity_r", comparison.complexityCorrelation}};
    }
    for (const Measure& measure : summary.measures)
        json["definitions"][measure.key] = measure.definition.english();
    if (const Text unavailable = unavailableScores(results); !unavailable.isEmpty())
        json["unavailable"] = unavailable.english();
    return json;
}

} // namespace

void writeScores(const Results& results, const Summary& summary,
                 const std::filesystem::path& folder)
{
    writeFile(folder / "samples.csv", samplesCsv(results, summary.measures));
    writeFile(folder / "summary.json", jsonText(summaryJson(results, summary)));
}

Text fidName(const Results& results)
{
    return results.hasFid && !results.isFidStandard ? Text::tr("FID, non-standard")
                                                    : Text::tr("FID");
}

Text unavailableScores(const Results& results)
{
    if (results.hasLpips && results.hasFid)
        return {};
    if (results.hasLpips)
        return Text::tr("FID is unavailable without its weights: run 'solarflow fetch fid'.");
    if (results.hasFid)
        return Text::tr("LPIPS is unavailable without its weights: run 'solarflow fetch lpips'.");
    return Text::tr("LPIPS and FID are unavailable without their weights: run 'solarflow fetch'.");
}

} // namespace solarflow
