#pragma once

#include "networks/Conv.h"

namespace solarflow {

/// Attention without a softmax (Cao 2021), as SRNO has it: Q (KᵀV / n) over all n cells, at a cost
/// that is linear in n.
class GalerkinBlock : public nn::Module
{
public:
    /// Throws Error unless the heads divide the width.
    GalerkinBlock(int width, int heads);

    Tensor forward(const Tensor& x) const;

private:
    /// Over each head's channels.
    struct Norm
    {
        Tensor weight;
        Tensor bias;

        Tensor operator()(const Tensor& values) const;
    };

    int m_heads;
    Conv m_qkv;
    Conv m_first;
    Conv m_second;
    Norm m_keyNorm;
    Norm m_valueNorm;
};

} // namespace solarflow
