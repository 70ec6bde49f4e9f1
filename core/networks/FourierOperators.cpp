#include "networks/FourierOperators.h"

#include "networks/Encoders.h"
#include "networks/Layers.h"

#include <format>

namespace solarflow {
namespace {

/// The input, then its rows' and columns' coordinates from 0 to 1.
Tensor withCoordinates(const Tensor& input)
{
    const auto along = [&](int axis) {
        return at::linspace(0, 1, input.size(axis), input.options());
    };
    const Tensor coordinates = at::stack(at::meshgrid({along(2), along(3)}, "ij"));
    return at::cat({input, coordinates.expand({input.size(0), -1, -1, -1})}, 1);
}

Tensor padded(const Tensor& maps, int64_t cells)
{
    return at::constant_pad_nd(maps, {0, cells, 0, cells});
}

Tensor cropped(const Tensor& maps, const Tensor& like)
{
    return maps.slice(2, 0, like.size(2)).slice(3, 0, like.size(3));
}

} // namespace

SpectralConv::SpectralConv(int inputs, int outputs, int modes,
                           const std::function<Tensor(at::IntArrayRef)>& draw)
    : m_firstRows(register_parameter("weights1", draw({inputs, outputs, modes, modes, 2}))),
      m_lastRows(register_parameter("weights2", draw({inputs, outputs, modes, modes, 2})))
{
}

Tensor SpectralConv::forward(const Tensor& x, int64_t rows, int64_t columns) const
{
    const int64_t modes = m_firstRows.size(2);
    const int64_t down = std::min(modes, std::min(rows, x.size(2)) / 2);
    const int64_t across = std::min(modes, std::min(columns, x.size(3)) / 2 + 1);
    const Tensor spectrum =
        at::fft_rfft2(x.to(at::kFloat), {}, {2, 3}, "forward").slice(3, 0, across);
    const auto mix = [&](const Tensor& weights, int64_t first) {
        return at::einsum(
            "bixy,ioxy->boxy",
            {spectrum.narrow(2, first, down),
             at::view_as_complex(weights.contiguous()).narrow(2, first, down).slice(3, 0, across)});
    };
    const Tensor first = mix(m_firstRows, 0);
    const Tensor between = first.new_zeros({first.size(0), first.size(1), rows - 2 * down, across});
    return at::fft_irfft2(at::cat({first, between, mix(m_lastRows, -down)}, 2),
                          at::IntArrayRef{rows, columns}, {2, 3}, "forward");
}

Fno::Fno(const NetworkShape& shape, int width, int modes)
    : m_lift(convAt(*this, "fc0", shape.inputs + 2, width, 1)),
      m_hidden(convAt(*this, "fc1", width, 4 * width, 1)),
      m_out(convAt(*this, "fc2", 4 * width, shape.outputs, 1))
{
    const auto draw = [width](at::IntArrayRef size) { return torch::rand(size) / (width * width); };
    for (int i = 0; i < 4; ++i) {
        auto& [spectral, local] = m_layers.emplace_back();
        spectral = register_module(std::format("conv{}", i),
                                   std::make_shared<SpectralConv>(width, width, modes, draw));
        local = convAt(*this, std::format("w{}", i), width, width, 1);
    }
}

Tensor Fno::forward(const Tensor& input, const UniformDraws& /*draws*/)
{
    Tensor h = padded(m_lift(withCoordinates(input)), 9);
    for (const auto& [spectral, local] : m_layers) {
        h = local(h, {.residual = spectral->forward(h, h.size(2), h.size(3))});
        if (spectral != m_layers.back().first)
            h = at::gelu(h);
    }
    return m_out(at::gelu(m_hidden(cropped(h, input))));
}

class Uno::Block : public nn::Module
{
public:
    Block(int inputs, int outputs, int modes, bool normalises)
        : m_spectral(register_module(
              "conv", std::make_shared<SpectralConv>(inputs, outputs, modes,
                                                     [inputs](at::IntArrayRef size) {
                                                         return torch::randn(size) /
                                                                std::sqrt(4.0 * inputs);
                                                     }))),
          m_local(convAt(*this, "w.conv", inputs, outputs, 1))
    {
        if (normalises)
            m_norm = register_module("normalize_layer", nn::GroupNorm(outputs, outputs));
    }

    /// The result has the size of `whole` over `divisor`.
    Tensor forward(const Tensor& x, const Tensor& whole, int divisor)
    {
        const int64_t rows = whole.size(2) / divisor;
        const int64_t columns = whole.size(3) / divisor;
        const Tensor sum =
            m_spectral->forward(x, rows, columns) +
            at::_upsample_bicubic2d_aa(m_local(x).to(at::kFloat), at::IntArrayRef{rows, columns},
                                       /*align_corners=*/true);
        return at::gelu(m_norm ? m_norm(sum) : sum);
    }

private:
    std::shared_ptr<SpectralConv> m_spectral;
    Conv m_local;
    nn::GroupNorm m_norm{nullptr};
};

Uno::Uno(const NetworkShape& shape, int width, int modes)
    : m_firstLift(convAt(*this, "fc_n1", shape.inputs + 2, width / 2, 1)),
      m_secondLift(convAt(*this, "fc0", width / 2, width, 1)),
      m_hidden(convAt(*this, "fc1", 2 * width, width, 1)),
      m_out(convAt(*this, "fc2", width, shape.outputs, 1))
{
    const int inner = std::max(4 * modes / 9, 1);
    const auto add = [&](const char* name, int inputs, int outputs, int own, bool normalises) {
        return register_module(
            name, std::make_shared<Block>(inputs * width, outputs * width, own, normalises));
    };
    m_blocks = {add("conv0", 1, 2, modes, false), add("conv1", 2, 4, inner, true),
                add("conv2", 4, 4, inner, false), add("conv4", 4, 2, inner, true),
                add("conv5", 4, 1, modes, false)};
}

Tensor Uno::forward(const Tensor& input, const UniformDraws& /*draws*/)
{
    const Tensor whole =
        padded(at::gelu(m_secondLift(at::gelu(m_firstLift(withCoordinates(input))))),
               12 * ((input.size(3) + 84) / 85));
    const Tensor half = m_blocks[0]->forward(whole, whole, 2);
    const Tensor quarter = m_blocks[2]->forward(m_blocks[1]->forward(half, whole, 4), whole, 4);
    const Tensor h =
        m_blocks[4]->forward(at::cat({m_blocks[3]->forward(quarter, whole, 2), half}, 1), whole, 1);
    return m_out(at::gelu(m_hidden(cropped(at::cat({h, whole}, 1), input))));
}

} // namespace solarflow
