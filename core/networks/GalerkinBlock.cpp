#include "networks/GalerkinBlock.h"

#include "networks/Encoders.h"
#include "networks/Layers.h"

namespace solarflow {

GalerkinBlock::GalerkinBlock(int width, int heads)
    : m_heads(heads), m_qkv(convAt(*this, "qkv_proj", width, 3 * width, 1)),
      m_first(convAt(*this, "o_proj1", width, width, 1)),
      m_second(convAt(*this, "o_proj2", width, width, 1))
{
    requireDivisible(width, heads);
    const auto addNorm = [&](const std::string& name) {
        nn::Module& norm = addGroup(*this, name);
        return Norm{norm.register_parameter("weight", torch::ones({heads, 1, width / heads})),
                    norm.register_parameter("bias", torch::zeros({heads, 1, width / heads}))};
    };
    m_keyNorm = addNorm("kln");
    m_valueNorm = addNorm("vln");
}

Tensor GalerkinBlock::Norm::operator()(const Tensor& values) const
{
    // SRNO divides by the unbiased deviation plus 1e-5. The fused kernel has the biased one, and
    // adds to its square.
    const int64_t count = values.size(3);
    return at::addcmul(bias, at::layer_norm(values, {count}, {}, {}, 1e-10),
                       weight * std::sqrt(1 - 1.0 / double(count)));
}

Tensor GalerkinBlock::forward(const Tensor& x) const
{
    // Each is (batch, heads, cells, channels).
    const std::vector<Tensor> qkv =
        m_qkv(x).flatten(2).unflatten(1, {m_heads, -1}).transpose(2, 3).chunk(3, 3);
    const Tensor mixing =
        m_keyNorm(qkv[1]).transpose(2, 3).matmul(m_valueNorm(qkv[2])) / qkv[0].size(2);
    const Tensor mixed =
        qkv[0].matmul(mixing).transpose(1, 2).flatten(2).transpose(1, 2).reshape(x.sizes());
    return m_second(at::gelu(m_first(x + mixed)), {.residual = x});
}

} // namespace solarflow
