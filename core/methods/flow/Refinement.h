#pragma once

#include "methods/flow/Backbone.h"

// The prediction-conditioned multilevel refiner: sections 4.2 to 4.4 of the SolarFlowRefiner paper.

namespace solarflow {

std::vector<Setting> refinementSettings();

/// Levels 1 to `count`.
std::vector<StepLabel> refinementSteps(int count);

/// Equations 21 to 24, or their anchored form. `sink` receives each level.
void refine(const Correction& correct, const Tensor& base, const Settings& settings,
            const StepSink& sink);

/// Equation 19.
Tensor estimateLoss(const Tensor& estimate, const Batch& batch, const Settings& settings);

/// Equation 20, or its unrolled form. Its gradient flows on through `base`.
Tensor refinementLoss(const Correction& correct, const Tensor& base, const Batch& batch,
                      Noise& noise, const Settings& settings);

} // namespace solarflow
