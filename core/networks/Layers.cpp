#include "networks/Layers.h"

#include "field/Strings.h"

namespace solarflow {

Tensor sinusoidalEmbedding(const Tensor& labels, int width, double slowest)
{
    const int count = width / 2;
    const Tensor frequencies =
        at::exp(std::log(slowest) * at::arange(count, labels.options()) / (count - 1));
    const Tensor angles = labels.unsqueeze(1) * frequencies;
    return at::cat({angles.sin(), angles.cos()}, 1);
}

nn::Module& groupAt(nn::Module& root, const std::string& path)
{
    nn::Module* group = &root;
    for (const std::string& name : split(path, '.')) {
        const auto children = group->named_children();
        group = children.contains(name) ? children[name].get() : &addGroup(*group, name);
    }
    return *group;
}

} // namespace solarflow
