#pragma once

#include "networks/Conv.h"
#include "networks/Network.h"

// Convolutional networks that turn an image into `width` features at its own resolution, and the
// parts that several other networks share.

namespace solarflow {

/// A convolution that keeps the size, registered at a dotted path.
Conv convAt(nn::Module& root, const std::string& path, int inputs, int outputs, int kernel);

/// Throws Error unless attention heads can share the width evenly.
void requireDivisible(int width, int heads);

/// Scales each channel by a gate that is computed from all channels' means, as in RCAN.
class ChannelGate
{
public:
    ChannelGate(Conv squeeze, Conv expand)
        : m_squeeze(std::move(squeeze)), m_expand(std::move(expand))
    {
    }

    Tensor operator()(const Tensor& x) const;

private:
    Conv m_squeeze;
    Conv m_expand;
};

/// For each doubling a convolution and a pixel shuffle, numbered 0, 2, ... under `path`.
class Enlargement
{
public:
    Enlargement(nn::Module& root, const std::string& path, int width, int scale);

    Tensor operator()(Tensor x) const;
    /// The number that follows its layers'.
    int end() const { return 2 * int(m_convs.size()); }

private:
    std::vector<Conv> m_convs;
};

/// EDSR (Lim et al. 2017) without its last layer.
class EdsrEncoder : public Network
{
public:
    EdsrEncoder(int inputs, int width, int blocks);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    Conv m_head;
    std::vector<std::pair<Conv, Conv>> m_blocks;
    Conv m_last;
};

/// The residual dense network (Zhang et al. 2018) without its head.
class RdnEncoder : public Network
{
public:
    /// Each of a block's layers adds `growth` channels.
    RdnEncoder(int inputs, int width, int blocks, int layers, int growth);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    struct Block
    {
        std::vector<Conv> layers;
        Conv fusion;
    };

    Conv m_first;
    Conv m_second;
    std::vector<Block> m_blocks;
    Conv m_fusion;
    Conv m_last;
};

} // namespace solarflow
