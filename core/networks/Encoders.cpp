#include "networks/Encoders.h"

#include "field/Error.h"
#include "networks/Layers.h"

#include <format>

namespace solarflow {

Conv convAt(nn::Module& root, const std::string& path, int inputs, int outputs, int kernel)
{
    return place(root, path, sameSizeConv(inputs, outputs, kernel));
}

void requireDivisible(int width, int heads)
{
    if (width % heads != 0 || width == heads)
        throw Error(Text::tr("%1 heads cannot share a width of %2. Choose a width that is a larger "
                             "multiple of the heads.")
                        .arg(heads, width));
}

Tensor ChannelGate::operator()(const Tensor& x) const
{
    return x * m_expand(m_squeeze(x.mean({2, 3}, true)).relu()).sigmoid();
}

Enlargement::Enlargement(nn::Module& root, const std::string& path, int width, int scale)
{
    for (; scale > 1; scale /= 2)
        m_convs.push_back(convAt(root, std::format("{}.{}", path, end()), width, 4 * width, 3));
}

Tensor Enlargement::operator()(Tensor x) const
{
    for (const Conv& conv : m_convs)
        x = at::pixel_shuffle(conv(x), 2);
    return x;
}

EdsrEncoder::EdsrEncoder(int inputs, int width, int blocks)
    : m_head(convAt(*this, "head.0", inputs, width, 3))
{
    for (int b = 0; b < blocks; ++b) {
        auto& [first, second] = m_blocks.emplace_back();
        first = convAt(*this, std::format("body.{}.body.0", b), width, width, 3);
        second = convAt(*this, std::format("body.{}.body.2", b), width, width, 3);
    }
    m_last = convAt(*this, std::format("body.{}", blocks), width, width, 3);
}

Tensor EdsrEncoder::forward(const Tensor& input, const UniformDraws& /*draws*/)
{
    const Tensor head = m_head(input);
    Tensor h = head;
    for (const auto& [first, second] : m_blocks)
        h = second(first(h).relu_(), {.residual = h});
    return m_last(h, {.residual = head});
}

RdnEncoder::RdnEncoder(int inputs, int width, int blocks, int layers, int growth)
    : m_first(convAt(*this, "SFENet1", inputs, width, 3)),
      m_second(convAt(*this, "SFENet2", width, width, 3)), m_blocks(blocks),
      m_fusion(convAt(*this, "GFF.0", blocks * width, width, 1)),
      m_last(convAt(*this, "GFF.1", width, width, 3))
{
    for (int b = 0; b < blocks; ++b) {
        for (int j = 0; j < layers; ++j)
            m_blocks[b].layers.push_back(convAt(*this, std::format("RDBs.{}.convs.{}.conv.0", b, j),
                                                width + j * growth, growth, 3));
        m_blocks[b].fusion =
            convAt(*this, std::format("RDBs.{}.LFF", b), width + layers * growth, width, 1);
    }
}

Tensor RdnEncoder::forward(const Tensor& input, const UniformDraws& /*draws*/)
{
    const Tensor first = m_first(input);
    Tensor h = m_second(first);
    std::vector<Tensor> outputs;
    for (const Block& block : m_blocks) {
        Tensor all = h;
        for (const Conv& layer : block.layers)
            all = at::cat({all, layer(all).relu_()}, 1);
        h = outputs.emplace_back(block.fusion(all, {.residual = h}));
    }
    return m_last(m_fusion(at::cat(outputs, 1)), {.residual = first});
}

} // namespace solarflow
