#pragma once

#include "field/Error.h"
#include "training/RunPlan.h"

namespace solarflow {

/// Enough to try a plan with.
inline constexpr size_t trialSamples = 3;

/// The model that a run starts from, on the CPU: fresh weights with the training samples'
/// normalisation, or the weights and normalisation of `from`. Throws Error if the data cannot be
/// learned from, or `from` does not fit it or the plan.
Model newModel(const RunPlan& plan, const SampleSource& data, const Model* from,
               const Progress& progress,
               size_t mostSamplesMeasured = std::numeric_limits<size_t>::max());

} // namespace solarflow
