#pragma once

#include "networks/Encoders.h"

namespace solarflow {

/// SwinIR (Liang et al. 2021), or with `isHybrid` HAT (Chen et al. 2023), which adds a convolution
/// beside each attention, and attention over overlapping windows after each group.
class WindowTransformer : public Network
{
public:
    struct Size
    {
        int width;
        int groups;
        int layersPerGroup;
        int heads;
        int window;
        /// The chance that the last layer is skipped in training. It rises from 0 in the first.
        double dropRate = 0;
        bool isHybrid = false;
    };

    /// Throws Error unless the heads divide the width.
    WindowTransformer(const NetworkShape& shape, const Size& size);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    class Layer;
    struct Group
    {
        std::vector<std::shared_ptr<Layer>> layers;
        Conv last;
    };

    int m_window;
    int m_scale;
    Conv m_first;
    nn::LayerNorm m_firstNorm;
    std::vector<Group> m_groups;
    nn::LayerNorm m_lastNorm;
    Conv m_last;
    /// Absent from SwinIR at scale 1.
    Conv m_beforeEnlargement;
    Enlargement m_enlarge;
    Conv m_tail;
};

} // namespace solarflow
