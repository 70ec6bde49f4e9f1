#include "networks/ImplicitNetworks.h"

#include "networks/Encoders.h"
#include "networks/Layers.h"

#include <format>

namespace solarflow {
namespace {

/// For every fine cell, one of the four coarse cells around it.
struct Neighbour
{
    Tensor rows;
    Tensor columns;
    /// (1, 2, fine rows, fine columns): from its centre, in halves of a coarse cell.
    Tensor offset;
    /// (1, 1, fine rows, fine columns); the four add up to 1.
    Tensor weight{};

    Tensor valuesOf(const Tensor& coarse) const
    {
        return coarse.permute({0, 2, 3, 1})
            .index_select(1, rows)
            .index_select(2, columns)
            .permute({0, 3, 1, 2});
    }
};

/// Above left, above right, below left, below right.
std::vector<Neighbour> neighboursIn(const Tensor& coarse, int scale)
{
    const auto along = [&](int axis, int side) {
        const int64_t count = coarse.size(axis);
        const Tensor place =
            (at::arange(count * scale, coarse.options().dtype(at::kFloat)) + 0.5) / scale;
        const Tensor index = (place + 0.5 * side).floor().clamp(0, count - 1);
        return std::pair(index.to(at::kLong), 2 * (place - index) - 1);
    };
    std::vector<Neighbour> all;
    std::vector<Tensor> areas;
    for (const int down : {-1, 1})
        for (const int right : {-1, 1}) {
            const auto [rows, dy] = along(2, down);
            const auto [columns, dx] = along(3, right);
            all.push_back({rows, columns, at::stack(at::meshgrid({dy, dx}, "ij")).unsqueeze(0)});
            areas.push_back(all.back().offset.prod(1, true).abs() + 1e-9);
        }
    const Tensor total = areas[0] + areas[1] + areas[2] + areas[3];
    for (size_t i = 0; i < all.size(); ++i)
        all[i].weight = areas[3 - i] / total;
    return all;
}

/// A fine cell's height and width, in the shape and units of an offset.
Tensor cellSizes(const Tensor& offset, int scale)
{
    return at::full_like(offset, 2.0 / scale);
}

} // namespace

Liif::Liif(const NetworkShape& shape, std::shared_ptr<Network> encoder, int features, int width)
    : m_scale(shape.scale), m_encoder(register_module("encoder", std::move(encoder))),
      m_first(place(*this, "imnet.layers.0", nn::Linear(9 * features + 4, width)))
{
    for (int i = 1; i <= 4; ++i) {
        const nn::Linear layer = place(*this, std::format("imnet.layers.{}", 2 * i),
                                       nn::Linear(width, i < 4 ? width : shape.outputs));
        m_layers.emplace_back(layer->weight, layer->bias);
    }
}

Tensor Liif::forward(const Tensor& input, const UniformDraws& draws)
{
    // The first layer reads each coarse cell's 3 x 3 neighbourhood. As a convolution on the coarse
    // grid, that part is computed once and not for every fine cell and neighbour.
    const Conv ofFeatures(m_first->weight.slice(1, 0, -4).unflatten(1, {-1, 3, 3}), m_first->bias);
    const Tensor coarse = ofFeatures(m_encoder->forward(input, draws));
    Tensor sum;
    for (const Neighbour& neighbour : neighboursIn(input, m_scale)) {
        const Tensor geometry =
            at::cat({neighbour.offset, cellSizes(neighbour.offset, m_scale)}, 1);
        Tensor h = neighbour.valuesOf(coarse) +
                   at::linear(geometry.permute({0, 2, 3, 1}), m_first->weight.slice(1, -4))
                       .permute({0, 3, 1, 2});
        for (const Conv& layer : m_layers)
            h = layer(h.relu_());
        sum = sum.defined() ? sum + neighbour.weight * h : neighbour.weight * h;
    }
    return sum;
}

Srno::Srno(const NetworkShape& shape, std::shared_ptr<Network> encoder, int features, int width,
           int heads)
    : m_scale(shape.scale), m_encoder(register_module("encoder", std::move(encoder))),
      m_lift(convAt(*this, "conv00", 4 * (features + 2) + 2, width, 1)),
      m_blocks{register_module("conv0", std::make_shared<GalerkinBlock>(width, heads)),
               register_module("conv1", std::make_shared<GalerkinBlock>(width, heads))},
      m_hidden(convAt(*this, "fc1", width, width, 1)),
      m_out(convAt(*this, "fc2", width, shape.outputs, 1))
{
}

Tensor Srno::forward(const Tensor& input, const UniformDraws& draws)
{
    const Tensor features = m_encoder->forward(input, draws);
    const std::vector<Neighbour> neighbours = neighboursIn(input, m_scale);
    std::vector<Tensor> parts(8);
    for (size_t i = 0; i < neighbours.size(); ++i) {
        parts[i] = neighbours[i].offset.expand({input.size(0), -1, -1, -1});
        parts[4 + i] = neighbours[i].weight * neighbours[i].valuesOf(features);
    }
    parts.push_back(cellSizes(parts.front(), m_scale));
    Tensor h = m_lift(at::cat(parts, 1));
    for (const auto& block : m_blocks)
        h = block->forward(h);
    return m_out(at::gelu(m_hidden(h)));
}

} // namespace solarflow
