#pragma once

#include "field/Random.h"
#include "networks/Torch.h"

namespace solarflow {

/// Random tensors for a batch. Each sample draws from its own generator, on the CPU, so its
/// values depend on neither the rest of the batch nor the device.
class Noise
{
public:
    explicit Noise(std::vector<Random> generators) : m_generators(std::move(generators)) {}

    /// Takes its normal values from elsewhere. Predictions draw no others.
    explicit Noise(std::function<Tensor(const Tensor& like)> source) : m_source(std::move(source))
    {
    }

    /// Standard normal values in the shape of `like`, whose first dimension is the batch.
    Tensor normal(const Tensor& like);
    /// One value in [0, 1) for each sample, on the device of `like`.
    Tensor uniform(const Tensor& like);

private:
    std::vector<Random> m_generators;
    std::function<Tensor(const Tensor&)> m_source;
};

} // namespace solarflow
