#pragma once

#include "networks/Conv.h"

namespace solarflow {

/// What a ConditionEncoder makes of a scene, both at full resolution.
struct Encoding
{
    Tensor features;
    /// Its own direct estimate of the normalised residual.
    Tensor guess;
};

/// A small U-Net that reads the conditions once for a whole trajectory. Nothing in it spans the
/// whole grid, so what it learns on crops holds on any grid.
class ConditionEncoder : public nn::Module
{
public:
    /// One width for each scale, finest first. The features have the first. `context` is the span
    /// of each block's Context, or 0 for none.
    ConditionEncoder(int inputs, int outputs, const std::vector<int>& widths, int blocksPerScale,
                     int context);

    /// `conditions` is (batch, inputs, rows, columns), of any size.
    Encoding forward(const Tensor& conditions);

private:
    class Gate;
    class Block;
    using Blocks = std::vector<std::shared_ptr<Block>>;

    Conv m_inConv;
    std::shared_ptr<Gate> m_inGate;
    std::vector<Blocks> m_encoder;
    std::vector<Conv> m_downs;
    std::vector<Conv> m_ups;
    std::vector<Blocks> m_decoder;
    std::shared_ptr<Gate> m_outGate;
    Conv m_guess;
};

} // namespace solarflow
