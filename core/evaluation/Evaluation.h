#pragma once

#include "evaluation/Results.h"
#include "inference/Perception.h"

namespace solarflow {

struct EvaluationOptions
{
    /// Empty for all samples.
    std::optional<Split> split{};
    Perception perception{};
    /// Called with the results so far: at once if there are any, then a few times a second.
    std::function<void(Results)> onPartial{};
    /// Those of the data set. The values in their cells are kept.
    std::vector<Station> stations{};
};

/// Scores predictors, all with one seed and number of members, on a split. Only what the cache
/// lacks is computed, and that is added to it even if `progress` cancels. The samples are taken in
/// an order that soon covers all sites and seasons. Throws Error if there are none, or no
/// reference.
Results evaluate(std::span<const Predictor> predictors, std::shared_ptr<const SampleSource> data,
                 const EvaluationOptions& options = {}, const Progress& progress = ignoreProgress);

} // namespace solarflow
