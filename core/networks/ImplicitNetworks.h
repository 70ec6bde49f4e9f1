#pragma once

#include "networks/GalerkinBlock.h"
#include "networks/Network.h"

// Networks that encode the coarse image, and then compute each fine cell from the features of the
// four coarse cells around it. `encoder` gives `features` channels.

namespace solarflow {

/// The local implicit image function (Chen et al. 2021).
class Liif : public Network
{
public:
    Liif(const NetworkShape& shape, std::shared_ptr<Network> encoder, int features, int width);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    int m_scale;
    std::shared_ptr<Network> m_encoder;
    nn::Linear m_first;
    std::vector<Conv> m_layers;
};

/// The super-resolution neural operator (Wei and Zhang 2023). The original adds its input, enlarged
/// bilinearly; this leaves that to the baseline.
class Srno : public Network
{
public:
    Srno(const NetworkShape& shape, std::shared_ptr<Network> encoder, int features, int width,
         int heads);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    int m_scale;
    std::shared_ptr<Network> m_encoder;
    Conv m_lift;
    std::array<std::shared_ptr<GalerkinBlock>, 2> m_blocks;
    Conv m_hidden;
    Conv m_out;
};

} // namespace solarflow
