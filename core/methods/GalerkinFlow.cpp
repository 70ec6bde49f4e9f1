#include "field/Error.h"
#include "methods/Losses.h"
#include "methods/NetworkSizes.h"
#include "methods/Registry.h"
#include "networks/GalerkinField.h"
#include "networks/Layers.h"

namespace solarflow {
namespace {

/// GalerkinFlow (Zhan 2026). States are x - x0 and velocities y - x, both as normalised residuals,
/// so the path begins at 0. The network sees the state as the standardised field x.
class GalerkinFlow : public Method
{
public:
    GalerkinFlow(const MethodShape& shape, const Settings& s)
        : m_shape(shape),
          m_field(register_module(
              "field",
              std::make_shared<GalerkinField>(
                  std::make_shared<RdnEncoder>(shape.conditions - 2, s.integer("features"),
                                               s.integer("encoder_blocks"),
                                               s.integer("dense_layers"), s.integer("growth")),
                  shape.bands,
                  GalerkinField::Size{s.integer("features"), s.integer("width"), s.integer("depth"),
                                      s.integer("heads"), s.integer("octaves")})))
    {
        if (!learnsPath(s) && !learnsEndpoint(s))
            throw Error(
                Text::tr("All four of GalerkinFlow's losses have the weight 0. Raise one."));
    }

    std::vector<StepLabel> steps(const Settings& settings) const override
    {
        const int count = settings.integer("path_steps");
        if (count == 1)
            return {{Text::verbatim("GalerkinFlow"), Text::tr("Result"), 1, 0}};
        std::vector<StepLabel> labels;
        for (int step = 1; step <= count; ++step)
            labels.push_back({Text::tr("Step %1 of %2").arg(step, count),
                              Text::tr("Path from the baseline"), step});
        labels.back().level = 0;
        return labels;
    }

    // The paper's x + v / N would leave a quarter or more of the gap, since v is all that remains
    // and not a speed. This is the same for one step, and exact for a perfect field.
    void run(const Inputs& inputs, Noise& /*noise*/, const Settings& settings,
             const StepSink& sink) override
    {
        const int count = settings.integer("path_steps");
        const Tensor scene = m_field->prepare(inputs.conditions);
        Tensor state = at::zeros_like(inputs.baseline);
        for (int step = 0; step < count; ++step) {
            const Tensor time = state.new_full({state.size(0)}, double(step) / count);
            state = state + remainder(scene, inputs, state, time) / (count - step);
            sink(state);
        }
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                double /*progress*/) override
    {
        const Tensor scene = m_field->prepare(batch.inputs.conditions);
        const Tensor& answer = batch.residual;
        const Tensor time = noise.uniform(answer);
        Tensor total = answer.new_zeros({});
        if (learnsPath(settings)) {
            const Tensor state = asMaps(time) * answer;
            const Tensor error = remainder(scene, batch.inputs, state, time) - (answer - state);
            total = total + settings.number("path_l1_weight") * meanAbsolute(error, batch) +
                    settings.number("path_l2_weight") * meanSquare(error, batch);
        }
        if (learnsEndpoint(settings)) {
            const Tensor error =
                remainder(scene, batch.inputs, at::zeros_like(answer), at::zeros_like(time)) -
                answer;
            // The paper adds the two axes' means, and ours is their average.
            total = total + settings.number("reconstruction_weight") * meanAbsolute(error, batch) +
                    settings.number("difference_weight") * 2 * meanAbsoluteGradient(error, batch);
        }
        return total;
    }

private:
    static bool learnsPath(const Settings& s)
    {
        return s.number("path_l1_weight") + s.number("path_l2_weight") > 0;
    }

    static bool learnsEndpoint(const Settings& s)
    {
        return s.number("reconstruction_weight") + s.number("difference_weight") > 0;
    }

    /// v(x, t)
    Tensor remainder(const Tensor& scene, const Inputs& inputs, const Tensor& state,
                     const Tensor& time) const
    {
        return m_field->forward(
            scene, (inputs.baseline + state) * m_shape.valueScale + m_shape.valueOffset, time);
    }

    MethodShape m_shape;
    std::shared_ptr<GalerkinField> m_field;
};

} // namespace

MethodEntry galerkinFlowEntry()
{
    using enum NetworkSize;
    using Scope = Setting::Scope;
    using Type = Setting::Type;
    const auto weight = [](const char* key, const char* usual, Text help) {
        return Setting{key, Scope::Training, Type::Number, usual, usual, std::move(help), 0, 100};
    };
    return {
        .name = "galerkinflow",
        .settings = {sizeSetting(Features, 32, 64),
                     sizeSetting(EncoderBlocks, 3, 16),
                     sizeSetting(DenseLayers, 3, 8),
                     sizeSetting(Growth, 16, 64),
                     sizeSetting(Width, 32, 128),
                     sizeSetting(Depth, 1, 4),
                     sizeSetting(Heads, 2, 8),
                     {"octaves", Scope::Network, Type::Integer, "0", "6",
                      Text::tr("Waves that encode a cell's position. Use 0 to learn from crops."),
                      0, 12},
                     weight("path_l1_weight", "1",
                            Text::tr("Weight of the absolute error along the path.")),
                     weight("path_l2_weight", "0.1",
                            Text::tr("Weight of the squared error along the path.")),
                     weight("reconstruction_weight", "1",
                            Text::tr("Weight of the one-step result's error.")),
                     weight("difference_weight", "0.1",
                            Text::tr("Weight of the error in that result's finite differences.")),
                     {"path_steps", Scope::Prediction, Type::Integer, "1", "1",
                      Text::tr("Steps from the baseline to the result."), 1, 100}},
        .create = makeMethod<GalerkinFlow>,
        .family = "galerkinflow",
        .defaults = {{Preset::Compact, {{"batch", "4"}, {"window", tileWindow}}},
                     {Preset::Paper, {{"learning_rate", "1e-4"}}}},
        .input = MethodInput::ChannelsAndScales};
}

} // namespace solarflow
