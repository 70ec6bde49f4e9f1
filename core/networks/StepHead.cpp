#include "networks/StepHead.h"

#include "networks/Layers.h"

namespace solarflow {
namespace {

constexpr int embeddingWidth = 16;

} // namespace

StepHead::StepHead(int features, int inputs, int outputs, int width)
    : m_features(register_module("features", sameSizeConv(features, width, 1))),
      m_in(register_module("in", sameSizeConv(inputs, width, 3))),
      m_time(register_module("time", zeroed(nn::Linear(embeddingWidth, 2 * width)))),
      m_middle(register_module("middle", sameSizeConv(width, width, 3))),
      m_out(register_module("out", zeroed(sameSizeConv(width, outputs, 1))))
{
}

Tensor StepHead::forward(const Tensor& prepared, const Tensor& input, const Tensor& time)
{
    // The fastest wave turns by 1.5 radians between two of eight steps.
    const std::vector<Tensor> scaleAndShift =
        m_time(sinusoidalEmbedding(12 * time, embeddingWidth, 0.05)).chunk(2, 1);
    const Tensor h =
        m_middle(m_in(input, {.residual = prepared}),
                 {.scale = 1 + scaleAndShift[0], .offset = scaleAndShift[1], .activates = true});
    return m_out(h, {.activates = true});
}

} // namespace solarflow
