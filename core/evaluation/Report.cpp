#include "evaluation/Report.h"

#include "field/Strings.h"
#include "field/Version.h"
#include "formats/Csv.h"
#include "formats/Files.h"
#include "formats/Json.h"

namespace solarflow {
namespace {

std::string samplesCsv(const Report& report)
{
    const DataDescription& description = report.data.description();
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    std::string csv = "sample,site,start,split,complexity,model,mae,rmse,bias,ssim,data_simulated,"
                      "model_learned_from_simulation,trained_on_sample,pairing_mismatch\n";
    for (const auto& [index, complexity, models] : report.scores) {
        const SampleInfo& info = report.data.samples()[index];
        for (size_t i = 0; i < models.size(); ++i) {
            const Model& model = report.predictors[i].model();
            const ErrorSums& errors = models[i].levels.back();
            csv += joined({std::to_string(index), csvText(description.sites[info.site].code),
                           isoTime(info.interval.start), splitKey(info.split),
                           csvNumber(complexity), csvText(model.name()), csvNumber(errors.mae()),
                           csvNumber(errors.rmse()), csvNumber(errors.bias()),
                           csvNumber(models[i].ssim), flag(description.simulated),
                           flag(model.card().learnedFromSimulation()), flag(models[i].wasTrainedOn),
                           flag(!model.card().hasPairingOf(description))},
                          ",") +
                   "\n";
        }
    }
    return csv;
}

Json modelJson(const Report& report, size_t model)
{
    const Summary summary = summarise(report.scores, model);
    const Predictor& predictor = report.predictors[model];
    Json json{{"method", predictor.model().card().method},
              {"mae", summary.levels.back().mae()},
              {"rmse", summary.levels.back().rmse()},
              {"bias", summary.levels.back().bias()},
              {"ssim", summary.ssim},
              {"mae_by_level", Json::array()},
              {"learned_from_simulation", predictor.model().card().learnedFromSimulation()},
              {"samples_trained_on", summary.samplesTrainedOn},
              {"caveats", Json::array()},
              {"settings", predictor.settings().values()}};
    for (const ErrorSums& level : summary.levels)
        json["mae_by_level"].push_back(level.mae());
    for (const Text& caveat : report.caveats(model))
        json["caveats"].push_back(caveat.english());
    return json;
}

Json summaryJson(const Report& report)
{
    const DataDescription& description = report.data.description();
    Json json{{"written_by", productVersion()},
              {"data",
               {{"name", report.data.name()},
                {"origin", description.origin},
                {"simulated", description.simulated},
                {"pairing", pairingKey(description.pairing)},
                {"split", report.split},
                {"samples", report.scores.size()},
                {"units", description.target.units}}},
              {"seed", report.seed},
              {"ssim", "Gaussian window of deviation 1.5, range 1000, valid cells only"},
              {"models", Json::object()},
              {"comparisons", Json::object()}};
    for (size_t i = 0; i < report.predictors.size(); ++i) {
        const std::string& name = report.predictors[i].model().name();
        json["models"][name] = modelJson(report, i);
        if (i == 0)
            continue;
        const Comparison comparison = compare(report.scores, 0, i);
        json["comparisons"][name] = {{"mean_gain", comparison.meanGain},
                                     {"wilcoxon_statistic", comparison.test.statistic},
                                     {"log10_p", comparison.test.log10P},
                                     {"complexity_r", comparison.complexityCorrelation}};
    }
    return json;
}

} // namespace

std::vector<Text> Report::caveats(size_t model) const
{
    std::vector<Text> all = predictors[model].caveats();
    if (const size_t seen = summarise(scores, model).samplesTrainedOn; seen > 0)
        all.push_back(
            Text::tr("It was trained on %1 of these %2 samples.").arg(seen, scores.size()));
    return all;
}

void Report::write(const std::filesystem::path& folder) const
{
    writeFile(folder / "samples.csv", samplesCsv(*this));
    writeFile(folder / "summary.json", jsonText(summaryJson(*this)));
}

} // namespace solarflow
