#include "networks/SolarUNet.h"

#include "field/Error.h"
#include "networks/Layers.h"

namespace solarflow {
namespace {

constexpr int embeddingWidth = 256;
constexpr int normGroups = 16;
constexpr int attentionHeads = 8;

} // namespace

class SolarUNet::Block : public nn::Module
{
public:
    Block(int inputs, int outputs)
        : m_norm1(register_module("norm1", nn::GroupNorm(normGroups, inputs))),
          m_conv1(register_module("conv1", sameSizeConv(inputs, outputs, 3))),
          m_time(register_module("time", nn::Linear(embeddingWidth, outputs))),
          m_norm2(register_module("norm2", nn::GroupNorm(normGroups, outputs))),
          m_conv2(register_module("conv2", sameSizeConv(outputs, outputs, 3)))
    {
        if (inputs != outputs)
            m_skip = Conv(register_module("skip", sameSizeConv(inputs, outputs, 1)));
    }

    /// `time` is the embedding after its SiLU.
    Tensor forward(const Tensor& x, const Tensor& time)
    {
        const Tensor h = m_conv1(x, {.norm = m_norm1, .activates = true, .shift = m_time(time)});
        return m_conv2(h, {.norm = m_norm2, .activates = true, .residual = m_skip ? m_skip(x) : x});
    }

private:
    nn::GroupNorm m_norm1;
    Conv m_conv1;
    nn::Linear m_time;
    nn::GroupNorm m_norm2;
    Conv m_conv2;
    Conv m_skip;
};

class SolarUNet::Attention : public nn::Module
{
public:
    explicit Attention(int width)
        : m_norm(register_module("norm", nn::GroupNorm(normGroups, width))),
          m_projection(register_module("proj", sameSizeConv(width, width, 1)))
    {
        // Named and initialised as torch.nn.MultiheadAttention is.
        nn::Module& attention = addGroup(*this, "attn");
        const double bound = std::sqrt(6.0 / (4 * width));
        const Tensor weight = attention.register_parameter(
            "in_proj_weight", torch::empty({3 * width, width}).uniform_(-bound, bound));
        m_in = {weight, attention.register_parameter("in_proj_bias", torch::zeros({3 * width}))};
        const nn::Linear out = attention.register_module("out_proj", nn::Linear(width, width));
        out->bias.detach().zero_();
        m_out = {out->weight, out->bias};
    }

    Tensor forward(const Tensor& x)
    {
        const std::vector<Tensor> qkv = m_in(x, {.norm = m_norm})
                                            .flatten(2)
                                            .transpose(1, 2)
                                            .contiguous()
                                            .unflatten(2, {3, attentionHeads, -1})
                                            .permute({2, 0, 3, 1, 4})
                                            .unbind();
        const Tensor mixed = at::scaled_dot_product_attention(qkv[0], qkv[1], qkv[2]);
        return m_projection(
            m_out(mixed.transpose(1, 2).flatten(2).transpose(1, 2).reshape(x.sizes())),
            {.residual = x});
    }

private:
    nn::GroupNorm m_norm;
    Conv m_projection;
    Conv m_in;
    Conv m_out;
};

SolarUNet::SolarUNet(int inputs, int outputs, const std::vector<int>& widths, int blocksPerScale)
{
    for (const int width : widths)
        if (width % normGroups != 0)
            throw Error(Text::tr("The paper's U-Net needs widths that are multiples of 16, and %1 "
                                 "is not one. Change the setting widths.")
                            .arg(width));
    const auto addBlocks = [blocksPerScale](nn::Module& group, int first, int width) {
        nn::Module& scale = *addNext(group, std::make_shared<nn::Module>());
        Blocks blocks(blocksPerScale);
        for (int i = 0; i < blocksPerScale; ++i)
            blocks[i] = addNext(scale, std::make_shared<Block>(i == 0 ? first : width, width));
        return blocks;
    };

    nn::Module& time = addGroup(*this, "time_mlp");
    m_timeIn = time.register_module("0", nn::Linear(embeddingWidth, embeddingWidth));
    m_timeOut = time.register_module("2", nn::Linear(embeddingWidth, embeddingWidth));
    m_inConv = Conv(register_module("in_conv", sameSizeConv(inputs, widths.front(), 3)));

    nn::Module& encoder = addGroup(*this, "enc_blocks");
    nn::Module& downs = addGroup(*this, "downs");
    for (size_t i = 0; i < widths.size(); ++i) {
        m_encoder.push_back(addBlocks(encoder, widths[i], widths[i]));
        if (i + 1 < widths.size())
            m_downs.emplace_back(addNext(
                downs,
                nn::Conv2d(nn::Conv2dOptions(widths[i], widths[i + 1], 4).stride(2).padding(1))));
    }

    m_middleIn = register_module("mid1", std::make_shared<Block>(widths.back(), widths.back()));
    m_attention = register_module("mid_attn", std::make_shared<Attention>(widths.back()));
    m_middleOut = register_module("mid2", std::make_shared<Block>(widths.back(), widths.back()));

    nn::Module& ups = addGroup(*this, "ups");
    nn::Module& decoder = addGroup(*this, "dec_blocks");
    for (size_t i = widths.size() - 1; i > 0; --i) {
        m_ups.emplace_back(addNext(
            ups,
            nn::ConvTranspose2d(
                nn::ConvTranspose2dOptions(widths[i], widths[i - 1], 4).stride(2).padding(1))));
        m_decoder.push_back(addBlocks(decoder, 2 * widths[i - 1], widths[i - 1]));
    }

    nn::Module& out = addGroup(*this, "out");
    m_outNorm = out.register_module("0", nn::GroupNorm(normGroups, widths.front()));
    m_outConv = Conv(out.register_module("2", sameSizeConv(widths.front(), outputs, 3)));
}

Tensor SolarUNet::forward(const Tensor& input, const Tensor& label)
{
    if (const int64_t least = 1L << m_downs.size(); std::min(input.size(2), input.size(3)) < least)
        throw Error(Text::tr("This U-Net needs at least %1 x %1 cells, and got %2 x %3. Use a "
                             "larger grid or crop, or fewer widths.")
                        .arg(least, input.size(2), input.size(3)));
    const Tensor time =
        at::silu(m_timeOut(at::silu(m_timeIn(sinusoidalEmbedding(label, embeddingWidth, 1e-4)))));

    Tensor h = m_inConv(input);
    std::vector<Tensor> skips;
    for (size_t i = 0; i < m_encoder.size(); ++i) {
        for (const auto& block : m_encoder[i])
            h = block->forward(h, time);
        if (i < m_downs.size()) {
            skips.push_back(h);
            h = m_downs[i](h);
        }
    }
    h = m_middleOut->forward(m_attention->forward(m_middleIn->forward(h, time)), time);
    for (size_t i = 0; i < m_decoder.size(); ++i) {
        h = m_ups[i](h);
        if (const auto size = skips.back().sizes().slice(2); h.sizes().slice(2) != size)
            h = at::upsample_nearest2d(h, size);
        h = at::cat({h, skips.back()}, 1);
        skips.pop_back();
        for (const auto& block : m_decoder[i])
            h = block->forward(h, time);
    }
    return m_outConv(h, {.norm = m_outNorm, .activates = true});
}

} // namespace solarflow
