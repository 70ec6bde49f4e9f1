#pragma once

// Including this file makes the build give a test LibTorch, and take away Qt's keywords.

#include "methods/Method.h"
#include "support/Support.h"

namespace solarflow {

inline double largestDifference(const Tensor& a, const Tensor& b)
{
    return (a - b).abs().max().item<double>();
}

inline Tensor asTensor(const Field& field)
{
    return torch::tensor(at::ArrayRef<float>(field.values().data(), field.size()))
        .view({1, field.bands(), field.rows(), field.columns()});
}

/// The oracle's numbers for a name, uniform in [-1, 1).
inline Tensor seededValues(const std::string& name, at::IntArrayRef shape)
{
    const Tensor values = torch::empty(shape);
    Random random(stableHash(name));
    for (float& value : std::span(values.data_ptr<float>(), values.numel()))
        value = random.uniform(-1, 1);
    return values;
}

/// The weights that the oracle's networks have.
inline void giveSeededWeights(const nn::Module& network, double gain = 1)
{
    for (const auto& [name, parameter] : namedParameters(network)) {
        const Tensor u = seededValues(name, parameter.sizes());
        const int parts = u.dim() == 5 ? 2 : 1; // Of a complex number.
        parameter.detach().copy_(
            name.ends_with("bias_table") ? u
            : parameter.dim() > 1
                ? u * gain * std::sqrt(3.0 * parts * double(u.size(0)) / double(u.numel()))
                : 0.1 * u + int(name.ends_with("weight") || name.ends_with("_var")));
    }
}

/// A generator for each of `count` samples.
inline Noise seededNoise(int count, uint64_t seed = 0)
{
    std::vector<Random> generators;
    generators.reserve(count);
    for (int i = 0; i < count; ++i)
        generators.push_back(Random(seed).fork(i));
    return Noise(generators);
}

} // namespace solarflow
