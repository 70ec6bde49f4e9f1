#include "networks/WindowTransformer.h"

#include "networks/Layers.h"

#include <format>

namespace solarflow {
namespace {

constexpr int headWidth = 64;
constexpr double initialDeviation = 0.02;
/// The cells by which HAT's windows of keys reach past those of the queries. Its own default, half
/// a window, does not tile windows of 6.
constexpr int overlap = 1;

nn::LayerNorm normAt(nn::Module& root, const std::string& path, int width)
{
    return place(root, path, nn::LayerNorm(nn::LayerNormOptions({width})));
}

Tensor overChannels(const nn::LayerNorm& norm, const Tensor& maps)
{
    return norm.ptr()->forward(maps.permute({0, 2, 3, 1})).permute({0, 3, 1, 2});
}

Conv linearAt(nn::Module& root, const std::string& path, int inputs, int outputs)
{
    const nn::Linear layer = place(root, path, zeroed(nn::Linear(inputs, outputs)));
    layer->weight.detach().normal_(0, initialDeviation);
    return {layer->weight, layer->bias};
}

/// From maps to (batch, windows, heads, cells, channels). Each window reaches `margin` cells past
/// its square, into zeros at the border.
Tensor windowsOf(const Tensor& maps, int side, int margin, int heads)
{
    const Tensor cells = maps.permute({0, 2, 3, 1});
    const Tensor squares =
        margin == 0 ? cells.unflatten(2, {-1, side}).unflatten(1, {-1, side}).transpose(2, 3)
                    : at::constant_pad_nd(cells, {0, 0, margin, margin, margin, margin})
                          .unfold(1, side + 2 * margin, side)
                          .unfold(2, side + 2 * margin, side)
                          .movedim(3, 5);
    return squares.unflatten(5, {heads, -1}).movedim(5, 3).contiguous().flatten(4, 5).flatten(1, 2);
}

Tensor mapsOf(const Tensor& windows, int side, const Tensor& like)
{
    return windows.unflatten(3, {side, side})
        .unflatten(1, {like.size(2) / side, -1})
        .permute({0, 1, 4, 2, 5, 3, 6})
        .reshape({like.size(0), like.size(2), like.size(3), -1})
        .permute({0, 3, 1, 2});
}

/// (windows, 1, cells, cells): it keeps apart the cells that rolling has brought together.
Tensor maskOfRoll(const Tensor& like, int side, int shift)
{
    const auto regions = [&](int64_t count) {
        const Tensor place = at::arange(count, like.options().dtype(at::kFloat));
        return (place >= count - side).to(at::kFloat) + (place >= count - shift);
    };
    const Tensor map = 3 * regions(like.size(2)).unsqueeze(1) + regions(like.size(3));
    const Tensor cells = windowsOf(map.unsqueeze(0).unsqueeze(0), side, 0, 1)[0];
    return -100 * (cells != cells.transpose(2, 3));
}

} // namespace

class WindowTransformer::Layer : public nn::Module
{
public:
    enum class Kind { Plain, Rolled, Overlapping };

    Layer(const Size& size, Kind kind, double dropRate)
        : m_size(size), m_shift(kind == Kind::Rolled ? size.window / 2 : 0),
          m_margin(kind == Kind::Overlapping ? overlap : 0), m_dropRate(dropRate),
          m_norm1(normAt(*this, "norm1", size.width)), m_norm2(normAt(*this, "norm2", size.width)),
          m_widen(linearAt(*this, "mlp.fc1", size.width, 2 * size.width)),
          m_narrow(linearAt(*this, "mlp.fc2", 2 * size.width, size.width))
    {
        const int width = size.width;
        nn::Module& attention = m_margin > 0 ? *this : groupAt(*this, "attn");
        m_qkv = linearAt(attention, "qkv", width, 3 * width);
        m_projection = linearAt(attention, "proj", width, width);
        m_biases = attention.register_parameter(
            "relative_position_bias_table",
            initialDeviation * torch::randn({offsetCount() * offsetCount(), size.heads}));
        if (!size.isHybrid || m_margin > 0)
            return;
        const int third = std::max(width / 3, 1);
        const int narrow = std::max(width / 30, 1);
        m_convIn = convAt(*this, "conv_block.cab.0", width, third, 3);
        m_convOut = convAt(*this, "conv_block.cab.2", third, width, 3);
        m_gate = {convAt(*this, "conv_block.cab.3.attention.1", width, narrow, 1),
                  convAt(*this, "conv_block.cab.3.attention.3", narrow, width, 1)};
    }

    Tensor forward(Tensor x, const UniformDraws& draws)
    {
        const auto unlessDropped = [&](const Tensor& branch) {
            return draws && m_dropRate > 0
                       ? branch * asMaps((draws() >= m_dropRate) / (1 - m_dropRate))
                       : branch;
        };
        const Tensor normalised = overChannels(m_norm1, x);
        x = x + unlessDropped(attend(normalised));
        if (m_gate)
            x = x.add((*m_gate)(m_convOut(at::gelu(m_convIn(normalised)))), 0.01);
        return x + unlessDropped(m_narrow(at::gelu(m_widen(overChannels(m_norm2, x)))));
    }

private:
    int offsetCount() const { return 2 * (m_size.window + m_margin) - 1; }

    /// (heads, queries, keys)
    Tensor positionBiases() const
    {
        const int side = m_size.window;
        const int keySide = side + 2 * m_margin;
        const at::TensorOptions whole = m_biases.options().dtype(at::kLong);
        const Tensor queryMinusKey =
            at::arange(side, whole).unsqueeze(1) - at::arange(keySide, whole);
        // HAT's offsets go below zero, and its code then counts from the table's end.
        const Tensor offsets =
            m_margin == 0 ? queryMinusKey + side - 1 : side - keySide + 1 - queryMinusKey;
        const Tensor rows = offsets.view({side, 1, keySide, 1}) * offsetCount() +
                            offsets.view({1, side, 1, keySide});
        return m_biases.t()
            .index_select(1, rows.flatten().remainder(m_biases.size(0)))
            .unflatten(1, {side * side, -1});
    }

    Tensor attend(const Tensor& x) const
    {
        const auto rolled = [](const Tensor& maps, int by) {
            return by == 0
                       ? maps
                       : maps.permute({0, 2, 3, 1}).roll({by, by}, {1, 2}).permute({0, 3, 1, 2});
        };
        const int side = m_size.window;
        const int heads = m_size.heads;
        const std::vector<Tensor> qkv = m_qkv(rolled(x, -m_shift)).chunk(3, 1);
        const Tensor queries = windowsOf(qkv[0], side, 0, heads) / std::sqrt(m_size.width / heads);
        const Tensor keys = windowsOf(qkv[1], side, m_margin, heads);
        const Tensor biases =
            m_shift > 0 ? positionBiases() + maskOfRoll(x, side, m_shift) : positionBiases();
        const Tensor weights = queries.matmul(keys.transpose(3, 4)).add_(biases).softmax(4);
        const Tensor mixed = weights.matmul(windowsOf(qkv[2], side, m_margin, heads));
        return m_projection(rolled(mapsOf(mixed, side, x), m_shift));
    }

    Size m_size;
    int m_shift;
    int m_margin;
    double m_dropRate;
    nn::LayerNorm m_norm1;
    nn::LayerNorm m_norm2;
    Conv m_widen;
    Conv m_narrow;
    Conv m_qkv;
    Conv m_projection;
    Tensor m_biases;
    Conv m_convIn;
    Conv m_convOut;
    std::optional<ChannelGate> m_gate;
};

WindowTransformer::WindowTransformer(const NetworkShape& shape, const Size& size)
    : m_window(size.window), m_scale(shape.scale),
      m_first(convAt(*this, "conv_first", shape.inputs, size.width, 3)),
      m_firstNorm(normAt(*this, "patch_embed.norm", size.width)), m_groups(size.groups),
      m_lastNorm(normAt(*this, "norm", size.width)),
      m_last(convAt(*this, "conv_after_body", size.width, size.width, 3)),
      m_enlarge(*this, "upsample", headWidth, shape.scale)
{
    using enum Layer::Kind;
    requireDivisible(size.width, size.heads);
    const int lastLayer = std::max(size.groups * size.layersPerGroup - 1, 1);
    for (int g = 0; g < size.groups; ++g) {
        const std::string group = std::format("layers.{}.", g);
        std::vector<std::shared_ptr<Layer>>& layers = m_groups[g].layers;
        for (int b = 0; b < size.layersPerGroup; ++b)
            layers.push_back(place(*this, std::format("{}residual_group.blocks.{}", group, b),
                                   std::make_shared<Layer>(
                                       size, b % 2 == 0 ? Plain : Rolled,
                                       size.dropRate * (g * size.layersPerGroup + b) / lastLayer)));
        if (size.isHybrid)
            layers.push_back(place(*this, group + "residual_group.overlap_attn",
                                   std::make_shared<Layer>(size, Overlapping, 0)));
        m_groups[g].last = convAt(*this, group + "conv", size.width, size.width, 3);
    }
    if (size.isHybrid || shape.scale > 1) {
        m_beforeEnlargement = convAt(*this, "conv_before_upsample.0", size.width, headWidth, 3);
        m_tail = convAt(*this, "conv_last", headWidth, shape.outputs, 3);
    } else {
        m_tail = convAt(*this, "upsample.0", size.width, shape.outputs, 3);
    }
}

Tensor WindowTransformer::forward(const Tensor& input, const UniformDraws& draws)
{
    const int64_t rows = input.size(2);
    const int64_t columns = input.size(3);
    const auto lack = [this](int64_t count) { return (m_window - count % m_window) % m_window; };
    const Tensor first =
        m_first(at::pad(input, {0, lack(columns), 0, lack(rows)},
                        std::min(rows, columns) < m_window ? "replicate" : "reflect"));
    Tensor h = overChannels(m_firstNorm, first);
    for (const Group& group : m_groups) {
        Tensor x = h;
        for (const auto& layer : group.layers)
            x = layer->forward(x, draws);
        h = group.last(x, {.residual = h});
    }
    h = m_last(overChannels(m_lastNorm, h), {.residual = first});
    if (m_beforeEnlargement)
        h = m_enlarge(at::leaky_relu(m_beforeEnlargement(h)));
    return m_tail(h).slice(2, 0, m_scale * rows).slice(3, 0, m_scale * columns);
}

} // namespace solarflow
