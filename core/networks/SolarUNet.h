#pragma once

#include "networks/Conv.h"

namespace solarflow {

/// The U-Net of the SolarFlowRefiner paper. Its parameters have the names that the authors'
/// checkpoints use.
class SolarUNet : public nn::Module
{
public:
    /// One width for each scale, finest first; each must be a multiple of 16.
    SolarUNet(int inputs, int outputs, const std::vector<int>& widths, int blocksPerScale);

    /// `input` is (batch, inputs, rows, columns); `label` is (batch), from 0 to 999.
    Tensor forward(const Tensor& input, const Tensor& label);

private:
    class Block;
    class Attention;
    using Blocks = std::vector<std::shared_ptr<Block>>;

    nn::Linear m_timeIn{nullptr};
    nn::Linear m_timeOut{nullptr};
    Conv m_inConv;
    std::vector<Blocks> m_encoder;
    std::vector<Conv> m_downs;
    std::shared_ptr<Block> m_middleIn;
    std::shared_ptr<Attention> m_attention;
    std::shared_ptr<Block> m_middleOut;
    std::vector<Conv> m_ups;
    std::vector<Blocks> m_decoder;
    nn::GroupNorm m_outNorm{nullptr};
    Conv m_outConv;
};

} // namespace solarflow
