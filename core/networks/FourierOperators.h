#pragma once

#include "networks/Conv.h"
#include "networks/Network.h"

// Neural operators that mix channels frequency by frequency. A weight belongs to a number of waves
// across the grid, so they must learn from whole grids and not from crops.

namespace solarflow {

/// Keeps the lowest `modes` frequencies, or as many as the grids have. Its complex weights are
/// stored as pairs of real numbers.
class SpectralConv : public nn::Module
{
public:
    /// `draw` makes the initial weights of a shape.
    SpectralConv(int inputs, int outputs, int modes,
                 const std::function<Tensor(at::IntArrayRef)>& draw);

    /// The result has the given size.
    Tensor forward(const Tensor& x, int64_t rows, int64_t columns) const;

private:
    Tensor m_firstRows;
    Tensor m_lastRows;
};

/// The Fourier neural operator (Li et al. 2021), as in its authors' Darcy script.
class Fno : public Network
{
public:
    Fno(const NetworkShape& shape, int width, int modes);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    Conv m_lift;
    std::vector<std::pair<std::shared_ptr<SpectralConv>, Conv>> m_layers;
    Conv m_hidden;
    Conv m_out;
};

/// The U-shaped neural operator (Rahman et al. 2023), as in its authors' Darcy script.
class Uno : public Network
{
public:
    /// `modes` is for the outer blocks; the inner ones keep four ninths as many.
    Uno(const NetworkShape& shape, int width, int modes);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    class Block;

    Conv m_firstLift;
    Conv m_secondLift;
    std::array<std::shared_ptr<Block>, 5> m_blocks;
    Conv m_hidden;
    Conv m_out;
};

} // namespace solarflow
