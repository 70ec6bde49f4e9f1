#include "networks/Inception.h"

#include "networks/Layers.h"

namespace solarflow {
namespace {

using Layer = std::function<Tensor(const Tensor&)>;

Layer chain(const std::vector<Layer>& layers)
{
    return [layers](Tensor h) {
        for (const Layer& layer : layers)
            h = layer(h);
        return h;
    };
}

Layer sideBySide(const std::vector<Layer>& branches)
{
    return [branches](const Tensor& input) {
        std::vector<Tensor> outputs(branches.size());
        std::ranges::transform(branches, outputs.begin(),
                               [&](const Layer& branch) { return branch(input); });
        return at::cat(outputs, 1);
    };
}

Tensor halve(const Tensor& h)
{
    return at::max_pool2d(h, 3, 2);
}

/// A convolution with batch normalisation and a ReLU.
struct Unit
{
    /// Keep the size by padding, lose the border, or lose it and take every second cell.
    enum class Size { Same, Valid, Half };

    int outputs;
    int rows = 1;
    int columns = 1;
    Size size = Size::Same;

    Layer addTo(nn::Module& parent, const std::string& name, int inputs) const
    {
        nn::Module& unit = addGroup(parent, name);
        const Tensor weight =
            addGroup(unit, "conv")
                .register_parameter("weight", torch::zeros({outputs, inputs, rows, columns}));
        nn::Module& norm = addGroup(unit, "bn");
        std::vector<Tensor> n;
        for (const char* part : {"weight", "bias", "running_mean", "running_var"})
            n.push_back(norm.register_parameter(part, torch::ones({outputs})));
        const int pads = size == Size::Same;
        return [=, *this](const Tensor& input) {
            const Tensor h = at::conv2d(input, weight, {}, size == Size::Half ? 2 : 1,
                                        {pads * (rows / 2), pads * (columns / 2)});
            return at::batch_norm(h, n[0], n[1], n[2], n[3], false, 0, 1e-3, true).relu_();
        };
    }
};

using enum Unit::Size;

/// Makes the branches of one mixed block.
struct Block
{
    nn::Module& module;
    int inputs;

    /// Several units are numbered from 1.
    Layer branch(const std::string& name, const std::vector<Unit>& units) const
    {
        std::vector<Layer> layers;
        layers.reserve(units.size());
        for (size_t i = 0; i < units.size(); ++i)
            layers.push_back(units[i].addTo(
                module, "branch" + name + (units.size() > 1 ? "_" + std::to_string(i + 1) : ""),
                i == 0 ? inputs : units[i - 1].outputs));
        return chain(layers);
    }

    Layer fork(const std::string& name) const
    {
        return sideBySide({Unit{384, 1, 3}.addTo(module, "branch" + name + "a", 384),
                           Unit{384, 3, 1}.addTo(module, "branch" + name + "b", 384)});
    }

    Layer narrow(const Layer& pool, int pooled) const
    {
        return sideBySide({branch("1x1", {{64}}), branch("5x5", {{48}, {64, 5, 5}}),
                           branch("3x3dbl", {{64}, {96, 3, 3}, {96, 3, 3}}),
                           chain({pool, branch("_pool", {{pooled}})})});
    }

    Layer firstReduction() const
    {
        return sideBySide({branch("3x3", {{384, 3, 3, Half}}),
                           branch("3x3dbl", {{64}, {96, 3, 3}, {96, 3, 3, Half}}), halve});
    }

    Layer factorised(const Layer& pool, int w) const
    {
        return sideBySide({branch("1x1", {{192}}), branch("7x7", {{w}, {w, 1, 7}, {192, 7, 1}}),
                           branch("7x7dbl", {{w}, {w, 7, 1}, {w, 1, 7}, {w, 7, 1}, {192, 1, 7}}),
                           chain({pool, branch("_pool", {{192}})})});
    }

    Layer secondReduction() const
    {
        return sideBySide({branch("3x3", {{192}, {320, 3, 3, Half}}),
                           branch("7x7x3", {{192}, {192, 1, 7}, {192, 7, 1}, {192, 3, 3, Half}}),
                           halve});
    }

    Layer wide(const Layer& pool) const
    {
        return sideBySide({branch("1x1", {{320}}), chain({branch("3x3_1", {{384}}), fork("3x3_2")}),
                           chain({branch("3x3dbl", {{448}, {384, 3, 3}}), fork("3x3dbl_3")}),
                           chain({pool, branch("_pool", {{192}})})});
    }
};

} // namespace

Inception::Inception(Graph graph)
{
    const bool countsPadding = graph == Graph::Torchvision;
    const Layer average = [=](const Tensor& h) {
        return at::avg_pool2d(h, 3, 1, 1, false, countsPadding);
    };
    const Layer maximum = [](const Tensor& h) { return at::max_pool2d(h, 3, 1, 1); };
    const auto mixed = [this](const std::string& name, int inputs) {
        return Block{addGroup(*this, "Mixed_" + name), inputs};
    };
    m_layers =
        chain({Unit{32, 3, 3, Half}.addTo(*this, "Conv2d_1a_3x3", 3),
               Unit{32, 3, 3, Valid}.addTo(*this, "Conv2d_2a_3x3", 32),
               Unit{64, 3, 3}.addTo(*this, "Conv2d_2b_3x3", 32), halve,
               Unit{80}.addTo(*this, "Conv2d_3b_1x1", 64),
               Unit{192, 3, 3, Valid}.addTo(*this, "Conv2d_4a_3x3", 80), halve,
               mixed("5b", 192).narrow(average, 32), mixed("5c", 256).narrow(average, 64),
               mixed("5d", 288).narrow(average, 64), mixed("6a", 288).firstReduction(),
               mixed("6b", 768).factorised(average, 128), mixed("6c", 768).factorised(average, 160),
               mixed("6d", 768).factorised(average, 160), mixed("6e", 768).factorised(average, 192),
               mixed("7a", 768).secondReduction(), mixed("7b", 1280).wide(average),
               mixed("7c", 2048).wide(graph == Graph::TensorFlow ? maximum : average)});
}

Tensor Inception::forward(const Tensor& image) const
{
    return m_layers(at::upsample_bilinear2d(image, {299, 299}, false)).mean({2, 3});
}

} // namespace solarflow
