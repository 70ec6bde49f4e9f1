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
