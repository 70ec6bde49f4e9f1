#pragma once

#include "methods/flow/FlowMatching.h"

// The prediction-conditioned multilevel refiner: sections 4.2 to 4.4 of the SolarFlowRefiner paper.

namespace solarflow {

std::vector<Setting> refinementSettings();

/// The generator's steps, then levels 1 to `count`.
std::vector<StepLabel> refinedSteps(const Settings& settings, int count);

/// Equations 21 to 24, or their anchored form. `sink` receives each level.
void refine(const Correction& correct, const Tensor& base, const Settings& settings,
            const StepSink& sink);

/// Equation 20, or its unrolled form. Its gradient flows on through `base`.
Tensor refinementLoss(const Correction& correct, const Tensor& base, const Batch& batch,
                      Noise& noise, const Settings& settings);

} // namespace solarflow
