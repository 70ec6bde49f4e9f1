#include "methods/Regression.h"

#include "methods/Losses.h"

namespace solarflow {
namespace {

class Regression : public Method
{
public:
    Regression(std::string title, std::shared_ptr<Network> network, int scale)
        : m_title(std::move(title)), m_network(register_module("network", std::move(network))),
          m_scale(scale)
    {
    }

    std::vector<StepLabel> steps(const Settings& /*settings*/) const override
    {
        return {{Text::verbatim(m_title), Text::tr("Result"), 1, 0}};
    }

    void run(const Inputs& inputs, Noise& /*noise*/, const Settings& /*settings*/,
             const StepSink& sink) override
    {
        sink(estimate(inputs, {}));
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                double /*progress*/) override
    {
        return estimateLoss(estimate(batch.inputs, [&] { return noise.uniform(batch.mask); }),
                            batch, settings);
    }

private:
    Tensor estimate(const Inputs& inputs, const UniformDraws& draws) const
    {
        const Tensor coarse = inputs.conditions.slice(2, 0, {}, m_scale).slice(3, 0, {}, m_scale);
        return m_network->forward(coarse, draws).to(at::kFloat);
    }

    std::string m_title;
    std::shared_ptr<Network> m_network;
    int m_scale;
};

} // namespace

MethodEntry regressionEntry(const std::string& name, const std::string& title,
                            std::vector<Setting> settings, const NetworkFactory& makeNetwork,
                            MethodInput input)
{
    settings.append_range(estimateLossSettings());
    const auto create = [=](const MethodShape& shape, const Settings& chosen) {
        return std::make_shared<Regression>(
            title, makeNetwork({shape.conditions, shape.bands, shape.scale}, chosen), shape.scale);
    };
    return {
        .name = name,
        .settings = std::move(settings),
        .create = create,
        .family = name,
        .defaults = {{Preset::Paper,
                      {{"learning_rate", "1e-4"}, {"mse_weight", "0"}, {"gradient_weight", "0"}}}},
        .input = input};
}

} // namespace solarflow
