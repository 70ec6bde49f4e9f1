#pragma once

#include "networks/Torch.h"

// Muon (Jordan et al. 2024) moves a layer's weights equally far along every direction of their
// momentum, so that what is rare in the gradient is learned as fast as what is common.

namespace solarflow {

/// Whether these are a hidden layer's weights. Biases, norms and the layers that touch the few
/// input or output channels are left to AdamW.
bool suitsMuon(const Tensor& parameter);

/// A matrix with the same singular vectors, and singular values near 1.
Tensor orthogonalised(const Tensor& matrix);

/// Updates `momentum` and `parameter` from the latter's gradient. The step has the size of a
/// typical AdamW step (Liu et al. 2025), so that one learning rate serves both.
void takeMuonStep(const Tensor& parameter, const Tensor& momentum, double rate, double weightDecay);

} // namespace solarflow
