#pragma once

#include "networks/Conv.h"

namespace solarflow {

/// The learned perceptual distance of Zhang et al. (2018), version 0.1, on VGG16. Its parameters
/// have the names of torchvision's and the lpips package's files.
class Lpips : public nn::Module
{
public:
    Lpips();

    /// Unit-length features at five depths. `image` is (batch, 3, rows, columns), from -1 to 1,
    /// with at least 16 rows and columns.
    std::vector<Tensor> features(const Tensor& image);
    /// A mean over places, weighted by `mask` (1, 1, rows, columns).
    double distance(const std::vector<Tensor>& a, const std::vector<Tensor>& b,
                    const Tensor& mask) const;

private:
    std::vector<std::vector<Conv>> m_stages;
    std::vector<Tensor> m_channelWeights;
};

} // namespace solarflow
