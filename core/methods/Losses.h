#pragma once

#include "methods/Method.h"

// Each loss is a mean over the batch's valid cells, and 0 if there are none. For one process's part
// of a batch it is that part's share of the mean, so the parts' losses and gradients add up.

namespace solarflow {

MaskCounts countValid(const Tensor& mask);

Tensor meanAbsolute(const Tensor& error, const Batch& batch);
Tensor meanSquare(const Tensor& error, const Batch& batch);
/// Of the forward differences along both axes, between pairs of valid cells.
Tensor meanAbsoluteGradient(const Tensor& error, const Batch& batch);

/// Equation 19 of the SolarFlowRefiner paper, and the settings that it reads.
Tensor estimateLoss(const Tensor& estimate, const Batch& batch, const Settings& settings);
std::vector<Setting> estimateLossSettings();

} // namespace solarflow
