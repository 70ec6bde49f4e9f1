#pragma once

#include "networks/Torch.h"

namespace solarflow {

/// Gives one value in [0, 1) for each sample of the batch. It is empty outside training.
using UniformDraws = std::function<Tensor()>;

/// A network that answers in one pass. Those of other papers name their parameters as the original
/// code does.
class Network : public nn::Module
{
public:
    /// From (batch, inputs, rows, columns) to (batch, outputs, rows, columns), times its scale.
    virtual Tensor forward(const Tensor& input, const UniformDraws& draws) = 0;
};

struct NetworkShape
{
    int inputs = 1;
    int outputs = 1;
    /// How many times larger the result is than the input: 1, 2, 4 or 8.
    int scale = 1;
};

} // namespace solarflow
