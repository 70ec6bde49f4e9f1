#pragma once

#include "field/Error.h"
#include "inference/Weights.h"
#include "training/RunFolder.h"
#include "training/Team.h"

namespace solarflow {

/// Method::frozenBase() of each training sample, by its index in the data set, as (1, bands, rows,
/// columns) on the CPU.
using FrozenBases = std::map<size_t, Tensor>;

/// Reads the bases that the run has cached, after computing and caching those it has not, shared
/// among the team. Empty for a method that has none. All processes call `progress` equally often.
FrozenBases loadFrozenBases(const RunFolder& folder, const RunPlan& plan, const Model& model,
                            const SampleSource& data, const Team& team, const Progress& progress);

} // namespace solarflow
