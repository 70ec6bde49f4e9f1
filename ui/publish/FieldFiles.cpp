#include "ui/publish/FieldFiles.h"

#include "dataset/PredictionWriter.h"
#include "field/Strings.h"
#include "inference/Ensemble.h"

namespace solarflow {

std::vector<std::string> writeFields(const Predictor& predictor, const SampleSource& data,
                                     const std::vector<size_t>& indices,
                                     const Destination& destination, bool keepsLevels,
                                     const Progress& progress)
{
    std::vector<std::string> caveats;
    if (data.description().simulated)
        caveats.push_back(Text::tr("These scenes are simulated.").english());
    for (const Text& caveat : predictor.caveats())
        caveats.push_back(predictor.model().name() + ": " + caveat.english());
    std::vector<std::string> settings;
    for (const auto& [key, value] : predictor.settings().values())
        settings.push_back(joined({key, value}, "="));
    PredictionWriter writer(destination, data.description(),
                            {{"title", "Downscaled by SolarFlow"},
                             {"comment", joined(caveats, " ")},
                             {"model", predictor.model().name()},
                             {"method", predictor.model().card().method},
                             {"settings", joined(settings, " ")},
                             {"seed", std::to_string(predictor.seed())}},
                            keepsLevels, predictor.members());

    const auto write = [&](size_t, const Sample& sample, const std::vector<Estimates>& estimates) {
        const auto& [levels, members] = estimates.front();
        writer.add(sample, levels);
        if (members.size() > 1) {
            const auto [mean, spread] = momentsOf(members);
            writer.addEnsemble(members, mean, spread);
        }
    };
    predictEach({&predictor, 1}, data, indices, write, progress);
    writer.finish();
    return caveats;
}

} // namespace solarflow
