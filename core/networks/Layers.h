#pragma once

#include "networks/Torch.h"

namespace solarflow {

/// (batch) labels to (batch, width): sines, then cosines, at frequencies from 1 down to `slowest`.
Tensor sinusoidalEmbedding(const Tensor& labels, int width, double slowest);

/// (batch) or (batch, channels) values as maps that broadcast over rows and columns.
inline Tensor asMaps(const Tensor& values)
{
    return values.reshape({values.size(0), -1, 1, 1});
}

/// A convolution that keeps the size, by zero padding.
inline nn::Conv2d sameSizeConv(int inputs, int outputs, int kernel)
{
    return nn::Conv2d(nn::Conv2dOptions(inputs, outputs, kernel).padding(kernel / 2));
}

/// Makes a layer's output zero, so that the branch it ends starts as no change.
template <typename Layer>
Layer zeroed(Layer layer)
{
    layer->weight.detach().zero_();
    layer->bias.detach().zero_();
    return layer;
}

/// An empty child module, whose own children get names such as "downs.0".
inline nn::Module& addGroup(nn::Module& parent, const std::string& name)
{
    return *parent.register_module(name, std::make_shared<nn::Module>());
}

/// Registers a layer under the next number in a group.
template <typename Layer>
Layer addNext(nn::Module& group, Layer layer)
{
    group.register_module(std::to_string(group.children().size()), layer);
    return layer;
}

/// The descendant at a dotted path, made of new groups where there is none yet.
nn::Module& groupAt(nn::Module& root, const std::string& path);

/// Registers a layer at a dotted path such as "body.3.conv", which is how other code names it.
template <typename Layer>
Layer place(nn::Module& root, const std::string& path, Layer layer)
{
    const size_t dot = path.rfind('.');
    (dot == std::string::npos ? root : groupAt(root, path.substr(0, dot)))
        .register_module(path.substr(dot + 1), layer);
    return layer;
}

} // namespace solarflow
