#include "networks/GalerkinField.h"

#include "networks/Layers.h"

#include <numbers>

namespace solarflow {
namespace {

constexpr int timeWidth = 16;
constexpr int scaleMaps = 2;

/// (2 * octaves + 1, count): waves over an axis, and the size of a cell.
Tensor positionsAlong(int64_t count, int octaves, const at::TensorOptions& options)
{
    const Tensor angles = at::outer(std::numbers::pi * at::arange(octaves, options).exp2(),
                                    (at::arange(count, options) + 0.5) / count);
    return at::cat(
        {angles.sin(), angles.cos(), at::full({1, count}, 1.0 / double(count), options)});
}

} // namespace

GalerkinField::GalerkinField(std::shared_ptr<Network> encoder, int bands, const Size& size)
    : m_octaves(size.octaves), m_encoder(register_module("encoder", std::move(encoder))),
      m_liftScene(convAt(*this, "lift.scene",
                         size.features + scaleMaps + (m_octaves > 0 ? 4 * m_octaves + 2 : 0),
                         size.width, 1)),
      m_liftState(convAt(*this, "lift.state", bands, size.width, 1)),
      m_liftTime(place(*this, "lift.time", nn::Linear(timeWidth, size.width))),
      m_hidden(convAt(*this, "projection.0", size.width, size.width, 1)),
      m_out(convAt(*this, "projection.2", size.width, bands, 1))
{
    for (int i = 0; i < size.blocks; ++i)
        m_blocks.push_back(addNext(groupAt(*this, "blocks"),
                                   std::make_shared<GalerkinBlock>(size.width, size.heads)));
}

Tensor GalerkinField::prepare(const Tensor& conditions) const
{
    std::vector<Tensor> parts{m_encoder->forward(conditions.slice(1, 0, -scaleMaps), {}),
                              conditions.slice(1, -scaleMaps)};
    for (int axis = 2; axis < 4 && m_octaves > 0; ++axis)
        parts.push_back(
            positionsAlong(conditions.size(axis), m_octaves, conditions.options())
                .unsqueeze(4 - axis)
                .expand({conditions.size(0), -1, conditions.size(2), conditions.size(3)}));
    return m_liftScene(at::cat(parts, 1));
}

Tensor GalerkinField::forward(const Tensor& prepared, const Tensor& state, const Tensor& time)
{
    Tensor h =
        m_liftState(state, {.shift = m_liftTime(sinusoidalEmbedding(8 * time, timeWidth, 0.1)),
                            .residual = prepared});
    for (const auto& block : m_blocks)
        h = block->forward(h);
    return m_out(at::gelu(m_hidden(h))).to(at::kFloat);
}

} // namespace solarflow
