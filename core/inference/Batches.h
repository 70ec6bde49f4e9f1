#pragma once

#include "inference/Model.h"
#include "methods/Method.h"

// Between samples in physical units and the tensors that methods work on.

namespace solarflow {

/// A copy as (1, bands, rows, columns).
Tensor toTensor(const Field& field);

/// Samples of one size as a batch on the CPU. Channels are found by name. A sample without a
/// reference has a mask of zeros.
Batch encode(const ModelCard& card, std::span<const Sample> samples);

/// One batch from several of the same size.
Batch concatenate(const std::vector<Batch>& batches);

/// Applies a function to each of a batch's tensors.
Batch transformed(const Batch& batch, const std::function<Tensor(const Tensor&)>& function);

Tensor onDevice(const Tensor& maps, const Device& device);
Batch onDevice(const Batch& batch, const Device& device);

/// Equation 3 for one sample. `residual` is (bands, rows, columns).
Field decode(const ModelCard& card, const Tensor& residual, const Sample& sample);

} // namespace solarflow
