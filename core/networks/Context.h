#pragma once

#include "networks/Conv.h"

namespace solarflow {

/// Scales and shifts channels by what a wide square around each cell holds on average. That
/// reveals what a whole scene shares, such as its haze. Unlike a mean over the whole grid, it means
/// the same on a grid of any size: near an edge the square moves inwards, as in Chu et al. 2022.
class Context : public nn::Module
{
public:
    /// `span` is a square's side on the finest grid, and `cellSize` that of the features' cells.
    Context(int width, int span, int cellSize);

    /// `values`, changed by the surroundings in `features`, which has the same shape.
    Tensor forward(const Tensor& values, const Tensor& features) const;

private:
    Conv m_squeeze;
    Conv m_expand;
    /// Cells along a side of a patch, and patches along a side of a square.
    int64_t m_patch;
    int64_t m_square;
};

} // namespace solarflow
