#pragma once

#include "networks/Encoders.h"
#include "networks/GalerkinBlock.h"

namespace solarflow {

/// GalerkinFlow's network: cell by cell, it lifts the state, the time, the scale, the position and
/// an encoder's features of the conditions, mixes them in Galerkin blocks, and projects them.
class GalerkinField : public nn::Module
{
public:
    struct Size
    {
        int features;
        int width;
        int blocks;
        int heads;
        /// Of sines and cosines along each axis. With none, it is not told the grid's size either.
        int octaves;
    };

    /// `encoder` gives `size.features` channels.
    GalerkinField(std::shared_ptr<Network> encoder, int bands, const Size& size);

    /// The part of the lift that holds for a whole path. The last two of the conditions are the
    /// scales, which the encoder does not read.
    Tensor prepare(const Tensor& conditions) const;
    /// `time` is (batch), from 0 to 1.
    Tensor forward(const Tensor& prepared, const Tensor& state, const Tensor& time);

private:
    int m_octaves;
    std::shared_ptr<Network> m_encoder;
    Conv m_liftScene;
    Conv m_liftState;
    nn::Linear m_liftTime;
    std::vector<std::shared_ptr<GalerkinBlock>> m_blocks;
    Conv m_hidden;
    Conv m_out;
};

} // namespace solarflow
