#pragma once

#include "networks/Encoders.h"

namespace solarflow {

/// At its input's resolution.
class Edsr : public EdsrEncoder
{
public:
    Edsr(const NetworkShape& shape, int width, int blocks);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    Conv m_tail;
};

/// The residual channel attention network (Zhang et al. 2018), at its input's resolution.
class Rcan : public Network
{
public:
    Rcan(const NetworkShape& shape, int width, int groups, int blocksPerGroup);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    struct Block
    {
        Conv first;
        Conv second;
        ChannelGate gate;
    };
    struct Group
    {
        std::vector<Block> blocks;
        Conv last;
    };

    Conv m_head;
    std::vector<Group> m_groups;
    Conv m_last;
    Conv m_tail;
};

class Rdn : public RdnEncoder
{
public:
    Rdn(const NetworkShape& shape, int width, int blocks, int layers, int growth);

    Tensor forward(const Tensor& input, const UniformDraws& draws) override;

private:
    Enlargement m_enlarge;
    Conv m_tail;
};

} // namespace solarflow
