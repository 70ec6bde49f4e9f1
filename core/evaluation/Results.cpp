#include "evaluation/Results.h"

#include "field/Strings.h"

#include <algorithm>

namespace solarflow {

std::vector<Text> gathered(const std::vector<ModelCaveats>& models)
{
    std::map<std::string, std::pair<Text, std::vector<std::string>>> holders;
    for (const auto& [name, caveats] : models)
        for (const Text& caveat : caveats) {
            auto& [text, names] = holders[caveat.english()];
            text = caveat;
            names.push_back(name);
        }
    std::vector<Text> sentences;
    sentences.reserve(holders.size());
    for (const auto& [english, holder] : holders)
        sentences.push_back(Text::tr("%1: %2").arg(joined(holder.second), holder.first));
    return sentences;
}

Results Results::atSite(int site) const
{
    Results part = *this;
    std::erase_if(part.scenes, [site](const auto& scene) { return scene->info.site != site; });
    std::erase_if(part.sites, [site](const auto& entry) { return entry.first != site; });
    part.total = std::ranges::count_if(data->samples(), [&](const SampleInfo& info) {
        return info.site == site && info.split == split.value_or(info.split);
    });
    for (ScoredModel& model : part.models)
        model.fid = missing;
    return part;
}

size_t Results::samplesTrainedOn(size_t model) const
{
    return std::ranges::count_if(scenes,
                                 [model](const auto& scene) { return scene->wasTrainedOn[model]; });
}

std::vector<Text> Results::caveats(size_t model) const
{
    std::vector<Text> all = models[model].caveats;
    if (const size_t seen = samplesTrainedOn(model); seen > 0)
        all.push_back(Text::tr("Trained on %1 of these %2 samples (†).").arg(seen, scenes.size()));
    return all;
}

std::vector<Text> Results::notes() const
{
    std::vector<ModelCaveats> byModel;
    byModel.reserve(models.size());
    for (size_t model = 0; model < models.size(); ++model)
        byModel.emplace_back(models[model].name, caveats(model));
    std::vector<Text> all = gathered(byModel);
    if (data->description().simulated)
        all.insert(all.begin(), Text::tr("These scenes are simulated."));
    return all;
}

} // namespace solarflow
