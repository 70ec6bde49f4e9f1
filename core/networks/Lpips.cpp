#include "networks/Lpips.h"

#include "networks/Layers.h"

namespace solarflow {

Lpips::Lpips()
{
    nn::Module& features = addGroup(*this, "features");
    int place = 0;
    int inputs = 3;
    for (const auto& [width, count] : {std::pair(64, 2), {128, 2}, {256, 3}, {512, 3}, {512, 3}}) {
        nn::Module& head = addGroup(*this, "lin" + std::to_string(m_stages.size()));
        m_channelWeights.push_back(
            addGroup(addGroup(head, "model"), "1")
                .register_parameter("weight", torch::ones({1, width, 1, 1})));
        auto& stage = m_stages.emplace_back();
        // torchvision numbers the activations and poolings too.
        for (int i = 0; i < count; ++i, place += 2)
            stage.emplace_back(features.register_module(
                std::to_string(place), sameSizeConv(std::exchange(inputs, width), width, 3)));
        ++place;
    }
}

std::vector<Tensor> Lpips::features(const Tensor& image)
{
    const auto byColour = [&](at::ArrayRef<float> values) {
        return torch::tensor(values).to(image.device()).view({1, 3, 1, 1});
    };
    Tensor h = (image - byColour({-0.030F, -0.088F, -0.188F})) / byColour({0.458F, 0.448F, 0.450F});
    std::vector<Tensor> taps;
    for (const std::vector<Conv>& stage : m_stages) {
        if (!taps.empty())
            h = at::max_pool2d(h, 2);
        for (const Conv& conv : stage)
            h = conv(h).relu_();
        taps.push_back(h / (h.square().sum(1, true).sqrt() + 1e-10));
    }
    return taps;
}

double Lpips::distance(const std::vector<Tensor>& a, const std::vector<Tensor>& b,
                       const Tensor& mask) const
{
    double total = 0;
    for (size_t i = 0; i < a.size(); ++i) {
        const Tensor map = ((a[i] - b[i]).square() * m_channelWeights[i]).sum(1, true);
        const Tensor weights = at::adaptive_avg_pool2d(mask, map.sizes().slice(2));
        total += ((map * weights).sum() / weights.sum()).item<double>();
    }
    return total;
}

} // namespace solarflow
