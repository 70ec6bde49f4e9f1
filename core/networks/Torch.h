#pragma once

// The parts of LibTorch that we use. All of torch/torch.h would take twice as long to compile.
#include <torch/nn/module.h>
#include <torch/nn/modules/conv.h>
#include <torch/nn/modules/linear.h>
#include <torch/nn/modules/normalization.h>
#include <torch/utils.h>

namespace solarflow {

using Tensor = torch::Tensor;
namespace nn = torch::nn;

} // namespace solarflow
