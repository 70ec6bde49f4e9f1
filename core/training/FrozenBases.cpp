#include "training/FrozenBases.h"

#include "inference/Batches.h"
#include "methods/Registry.h"

namespace solarflow {
namespace {

/// A stop or a kill loses at most one file's work.
constexpr size_t samplesPerFile = 256;

Tensor baseOf(const Model& model, const Sample& sample, const Settings& settings)
{
    Noise noise({sample.random(settings.integer("seed"))});
    const Batch batch = onDevice(encode(model.card(), {&sample, 1}), model.device());
    return model.method().frozenBase(batch.inputs, noise, settings);
}

} // namespace

FrozenBases loadFrozenBases(const RunFolder& folder, const RunPlan& plan, const Model& model,
                            const SampleSource& data, const Team& team, const Progress& progress)
{
    if (findMethod(plan.method).generator.empty())
        return {};
    const std::vector<size_t> indices = plan.trainingSamples(data);
    const size_t files = (indices.size() + samplesPerFile - 1) / samplesPerFile;
    for (size_t round = 0; round < files; round += team.size()) {
        const size_t file = round + team.rank();
        const bool isNeeded = file < files && !openIfWhole(folder.basesFile(file));
        if (!team.any(isNeeded))
            continue;
        NamedTensors bases;
        for (size_t i = 0; i < samplesPerFile; ++i) {
            progress(Text::tr("Caching the generator's results"),
                     std::min(round * samplesPerFile + i * team.size(), indices.size()),
                     indices.size());
            if (const size_t place = file * samplesPerFile + i; isNeeded && place < indices.size())
                bases[std::to_string(indices[place])] =
                    baseOf(model, data.load(indices[place]), plan.settings).cpu();
        }
        if (isNeeded)
            saveTensors(folder.basesFile(file), bases, {}, true);
    }
    team.any(false);

    FrozenBases all;
    for (size_t file = 0; file < files; ++file) {
        const Safetensors stored(folder.basesFile(file));
        for (const auto& [name, array] : stored.arrays())
            all[std::stoul(name)] = viewOf(array).clone();
    }
    return all;
}

} // namespace solarflow
