#include "inference/Ensemble.h"

namespace solarflow {

EnsembleMoments momentsOf(std::span<const Field> members)
{
    const Field& first = members.front();
    EnsembleMoments moments{meanOfFrames(members),
                            Field(first.rows(), first.columns(), 0, first.bands())};
    auto& [mean, spread] = moments;
    for (const Field& member : members)
        for (size_t i = 0; i < spread.size(); ++i)
            spread[i] += (member[i] - mean[i]) * (member[i] - mean[i]);
    for (float& value : spread.values())
        value = std::sqrt(value / float(members.size() - 1));
    return moments;
}

} // namespace solarflow
