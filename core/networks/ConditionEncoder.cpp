#include "networks/ConditionEncoder.h"

#include "networks/Context.h"
#include "networks/Layers.h"

namespace solarflow {

/// Multiplies channels cell by cell. Irradiance is a clear-sky value times a transmittance, a
/// product that sums of activations only approximate.
class ConditionEncoder::Gate : public nn::Module
{
public:
    explicit Gate(int width)
        : m_value(register_module("value", sameSizeConv(width, width, 1))),
          m_gate(register_module("gate", sameSizeConv(width, width, 1)))
    {
    }

    Tensor forward(const Tensor& x) { return at::addcmul(x, m_value(x), at::tanh(m_gate(x))); }

private:
    Conv m_value;
    Conv m_gate;
};

class ConditionEncoder::Block : public nn::Module
{
public:
    Block(int width, int context, int cellSize)
        : m_conv1(register_module("conv1", sameSizeConv(width, width, 3))),
          m_conv2(register_module("conv2", zeroed(sameSizeConv(width, width, 3))))
    {
        if (context > 0)
            m_context =
                register_module("context", std::make_shared<Context>(width, context, cellSize));
    }

    Tensor forward(const Tensor& x)
    {
        const Tensor h = m_context ? m_context->forward(m_conv1(x), x) : m_conv1(x);
        return m_conv2(h, {.activates = true, .residual = x});
    }

private:
    Conv m_conv1;
    Conv m_conv2;
    std::shared_ptr<Context> m_context;
};

ConditionEncoder::ConditionEncoder(int inputs, int outputs, const std::vector<int>& widths,
                                   int blocksPerScale, int context)
    : m_inConv(register_module("in_conv", sameSizeConv(inputs, widths.front(), 1))),
      m_inGate(register_module("in_gate", std::make_shared<Gate>(widths.front()))),
      m_outGate(register_module("out_gate", std::make_shared<Gate>(widths.front()))),
      m_guess(register_module("guess", sameSizeConv(widths.front(), outputs, 1)))
{
    nn::Module& blocks = addGroup(*this, "blocks");
    nn::Module& downs = addGroup(*this, "downs");
    nn::Module& ups = addGroup(*this, "ups");
    const auto addBlocks = [&](size_t scale) {
        Blocks added(blocksPerScale);
        for (auto& block : added)
            block = addNext(blocks, std::make_shared<Block>(widths[scale], context, 1 << scale));
        return added;
    };
    for (size_t i = 0; i + 1 < widths.size(); ++i) {
        m_encoder.push_back(addBlocks(i));
        m_downs.emplace_back(addNext(downs, sameSizeConv(widths[i], widths[i + 1], 1)));
        m_ups.emplace_back(addNext(ups, sameSizeConv(widths[i + 1], widths[i], 1)));
        m_decoder.push_back(addBlocks(i));
    }
    m_encoder.push_back(addBlocks(widths.size() - 1));
}

Encoding ConditionEncoder::forward(const Tensor& conditions)
{
    Tensor h = m_inGate->forward(m_inConv(conditions));
    std::vector<Tensor> skips;
    for (size_t i = 0; i < m_encoder.size(); ++i) {
        if (i > 0)
            h = m_downs[i - 1](at::avg_pool2d(h, 2, 2, 0, /*ceil_mode=*/true));
        for (const auto& block : m_encoder[i])
            h = block->forward(h);
        skips.push_back(h);
    }
    for (size_t i = m_decoder.size(); i-- > 0;) {
        // An odd size was rounded up on the way down, so its last row or column is cut off here.
        const Tensor doubled = at::upsample_nearest2d(m_ups[i](h), {2 * h.size(2), 2 * h.size(3)});
        h = skips[i] + doubled.slice(2, 0, skips[i].size(2)).slice(3, 0, skips[i].size(3));
        for (const auto& block : m_decoder[i])
            h = block->forward(h);
    }
    h = m_outGate->forward(h);
    return {h, m_guess(h)};
}

} // namespace solarflow
