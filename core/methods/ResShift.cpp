#include "methods/Losses.h"
#include "methods/NetworkSizes.h"
#include "methods/Registry.h"
#include "methods/ResShiftSchedule.h"
#include "networks/Layers.h"
#include "networks/SolarUNet.h"

namespace solarflow {
namespace {

/// ResShift (Yue et al. 2023) on the normalised residual: a diffusion that shifts from the answer
/// x0 to the baseline y, which is 0 in these units.
class ResShift : public Method
{
public:
    ResShift(const MethodShape& shape, const Settings& settings)
        : m_kappa(settings.number("kappa")),
          m_eta(resShiftSchedule(settings.integer("shift_steps"), m_kappa)),
          m_net(register_module("unet", std::make_shared<SolarUNet>(shape.bands + shape.conditions,
                                                                    shape.bands,
                                                                    settings.integers("widths"),
                                                                    settings.integer("blocks"))))
    {
    }

    std::vector<StepLabel> steps(const Settings& /*settings*/) const override
    {
        std::vector<StepLabel> labels;
        for (int step = 1; step <= last(); ++step)
            labels.push_back(
                {Text::tr("Step %1 of %2").arg(step, last()), Text::tr("Denoising"), step});
        labels.back().level = 0;
        return labels;
    }

    void run(const Inputs& inputs, Noise& noise, const Settings& /*settings*/,
             const StepSink& sink) override
    {
        Tensor x = m_kappa * std::sqrt(m_eta.back()) * noise.normal(inputs.baseline);
        for (int t = last(); t > 0; --t) {
            const auto each = [&](double value) { return x.new_full({x.size(0)}, value); };
            const Tensor answer = predict(x, inputs, each(m_eta[t]), each(t - 1));
            const double kept = m_eta[t - 1] / m_eta[t];
            x = at::lerp(answer, x, kept);
            if (t > 1)
                x = x + m_kappa * std::sqrt(kept * (m_eta[t] - m_eta[t - 1])) * noise.normal(x);
            sink(x);
        }
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& /*settings*/,
                double /*progress*/) override
    {
        const Tensor& answer = batch.residual;
        const Tensor label = (last() * noise.uniform(answer)).floor().clamp_max(last() - 1);
        const Tensor eta =
            at::tensor(m_eta).to(label.options()).index_select(0, label.to(at::kLong) + 1);
        const Tensor x =
            asMaps(1 - eta) * answer + m_kappa * asMaps(eta.sqrt()) * noise.normal(answer);
        return meanSquare(predict(x, batch.inputs, eta, label) - answer, batch);
    }

private:
    int last() const { return int(m_eta.size()) - 1; }

    Tensor predict(const Tensor& x, const Inputs& inputs, const Tensor& eta,
                   const Tensor& label) const
    {
        const Tensor scaled = x * asMaps(1 + m_kappa * m_kappa * eta).rsqrt();
        return m_net->forward(at::cat({scaled, inputs.conditions}, 1), label).to(at::kFloat);
    }

    double m_kappa;
    std::vector<double> m_eta;
    std::shared_ptr<SolarUNet> m_net;
};

} // namespace

MethodEntry resShiftEntry()
{
    using enum Setting::Scope;
    using enum Setting::Type;
    MethodEntry entry{"resshift", unetSettings("32,32,48,48,64", "64,128,256,512,1024"),
                      makeMethod<ResShift>, "resshift"};
    entry.settings.insert(entry.settings.end(),
                          {{"shift_steps", Network, Integer, "15", "15",
                            Text::tr("Steps of the diffusion."), 2, 1000},
                           {"kappa", Network, Number, "1", "1",
                            Text::tr("The strength of the diffusion's noise."), 0.05, 100}});
    // The U-Net normalises over the whole grid, so what it learned on crops would not hold.
    // Under a squared error, the cells inside marked holes outweigh those beside them, which then
    // keep a halo.
    entry.defaults = {{Preset::Compact,
                       {{"crop", "0"},
                        {"window", tileWindow},
                        {"batch", "2"},
                        {"learning_rate", "0.001"},
                        {"gaps", "unmarked"},
                        {"holes", "0"}}},
                      {Preset::Paper, {{"learning_rate", "5e-5"}}}};
    return entry;
}

} // namespace solarflow
