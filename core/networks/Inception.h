#pragma once

#include "networks/Torch.h"

namespace solarflow {

/// Inception-v3 as far as its last average pool: the features of the Fréchet Inception distance.
/// Its parameters, batch statistics included, have the names of torchvision's files.
class Inception : public nn::Module
{
public:
    static constexpr int featureCount = 2048;

    /// The standard FID weights come from a TensorFlow graph that pools a little differently.
    enum class Graph { TensorFlow, Torchvision };
    explicit Inception(Graph graph);

    /// (batch, 3, rows, columns), from -1 to 1 and of any size, to (batch, featureCount).
    Tensor forward(const Tensor& image) const;

private:
    std::function<Tensor(const Tensor&)> m_layers;
};

} // namespace solarflow
