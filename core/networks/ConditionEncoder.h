#pragma once

#include "networks/Torch.h"

namespace solarflow {

/// What a ConditionEncoder makes of a scene, both at full resolution.
struct Encoding
{
    Tensor features;
    /// Its own direct estimate of the normalised residual.
    Tensor guess;
};

/// A small U-Net that reads the conditions once for a whole trajectory. It has no normalisation
/// or attention, so a cell depends on its neighbourhood alone: what it learns on crops holds on
/// any grid, and a gap cannot shift distant cells.
class ConditionEncoder : public nn::Module
{
public:
    /// One width for each scale, finest first. The features have the first.
    ConditionEncoder(int inputs, int outputs, const std::vector<int>& widths, int blocksPerScale);

    /// `conditions` is (batch, inputs, rows, columns), of any size.
    Encoding forward(const Tensor& conditions);

private:
    class Gate;
    class Block;
    using Blocks = std::vector<std::shared_ptr<Block>>;

    nn::Conv2d m_inConv{nullptr};
    std::shared_ptr<Gate> m_inGate;
    std::vector<Blocks> m_encoder;
    std::vector<nn::Conv2d> m_downs;
    std::vector<nn::Conv2d> m_ups;
    std::vector<Blocks> m_decoder;
    std::shared_ptr<Gate> m_outGate;
    nn::Conv2d m_guess{nullptr};
};

} // namespace solarflow
