#include "networks/ResidualNetworks.h"

#include <format>

namespace solarflow {

Edsr::Edsr(const NetworkShape& shape, int width, int blocks)
    : EdsrEncoder(shape.inputs, width, blocks),
      m_tail(convAt(*this, "tail.1", width, shape.outputs, 3))
{
}

Tensor Edsr::forward(const Tensor& input, const UniformDraws& draws)
{
    return m_tail(EdsrEncoder::forward(input, draws));
}

Rcan::Rcan(const NetworkShape& shape, int width, int groups, int blocksPerGroup)
    : m_head(convAt(*this, "head.0", shape.inputs, width, 3)), m_groups(groups),
      m_last(convAt(*this, std::format("body.{}", groups), width, width, 3)),
      m_tail(convAt(*this, "tail.1", width, shape.outputs, 3))
{
    const int narrow = std::max(width / 16, 4);
    for (int g = 0; g < groups; ++g) {
        for (int b = 0; b < blocksPerGroup; ++b) {
            const std::string block = std::format("body.{}.body.{}.body.", g, b);
            m_groups[g].blocks.push_back(
                {convAt(*this, block + "0", width, width, 3),
                 convAt(*this, block + "2", width, width, 3),
                 {convAt(*this, block + "3.conv_du.0", width, narrow, 1),
                  convAt(*this, block + "3.conv_du.2", narrow, width, 1)}});
        }
        m_groups[g].last =
            convAt(*this, std::format("body.{}.body.{}", g, blocksPerGroup), width, width, 3);
    }
}

Tensor Rcan::forward(const Tensor& input, const UniformDraws& /*draws*/)
{
    const Tensor head = m_head(input);
    Tensor h = head;
    for (const Group& group : m_groups) {
        Tensor x = h;
        for (const auto& [first, second, gate] : group.blocks)
            x = x + gate(second(first(x).relu_()));
        h = group.last(x, {.residual = h});
    }
    return m_tail(m_last(h, {.residual = head}));
}

Rdn::Rdn(const NetworkShape& shape, int width, int blocks, int layers, int growth)
    : RdnEncoder(shape.inputs, width, blocks, layers, growth),
      m_enlarge(*this, "UPNet", width, shape.scale),
      m_tail(convAt(*this, std::format("UPNet.{}", m_enlarge.end()), width, shape.outputs, 3))
{
}

Tensor Rdn::forward(const Tensor& input, const UniformDraws& draws)
{
    return m_tail(m_enlarge(RdnEncoder::forward(input, draws)));
}

} // namespace solarflow
