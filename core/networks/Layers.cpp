#include "networks/Layers.h"

namespace solarflow {

Tensor sinusoidalEmbedding(const Tensor& labels, int width, double slowest)
{
    const int count = width / 2;
    const Tensor frequencies =
        at::exp(std::log(slowest) * at::arange(count, labels.options()) / (count - 1));
    const Tensor angles = labels.unsqueeze(1) * frequencies;
    return at::cat({angles.sin(), angles.cos()}, 1);
}

} // namespace solarflow
