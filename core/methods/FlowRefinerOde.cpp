#include "methods/Losses.h"
#include "methods/flow/FrozenGenerator.h"
#include "networks/Layers.h"

#include <numbers>

namespace solarflow {
namespace {

/// A second flow, from a frozen generator's result to the answer: section 4.6 and appendix C of
/// the SolarFlowRefiner paper, with the path of its authors' code.
class FlowRefinerOde : public FrozenGenerator
{
public:
    FlowRefinerOde(const MethodShape& shape, const Settings& settings)
        : FrozenGenerator(shape, settings, "corrector", Refiner::Output::Velocity)
    {
    }

    std::vector<StepLabel> steps(const Settings& settings) const override
    {
        return refinedSteps(settings, settings.integer("ode_steps"));
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                double /*progress*/) override
    {
        const Tensor time = noise.uniform(batch.base);
        const Tensor t = asMaps(time);
        const Tensor state = at::lerp(batch.base, batch.residual, t) +
                             settings.number("path_noise") * at::sin(std::numbers::pi * t) *
                                 noise.normal(batch.base);
        const Tensor velocity = bindRefiner(batch.inputs, settings)(state, batch.base, time);
        const Tensor endpointError = state + (1 - t) * velocity - batch.residual;
        return meanAbsolute(velocity - (batch.residual - batch.base), batch) +
               settings.number("endpoint_weight") * meanAbsolute(endpointError, batch) +
               settings.number("gradient_weight") * meanAbsoluteGradient(endpointError, batch);
    }

protected:
    void correct(const Correction& correction, const Tensor& base, const Settings& settings,
                 const StepSink& sink) const override
    {
        const auto velocity = [&](const Tensor& state, const Tensor& time) {
            return correction(state, base, time);
        };
        integrate(velocity, base, settings.integer("ode_steps"), settings.choice("ode_solver"),
                  sink);
    }
};

} // namespace

MethodEntry flowRefinerOdeEntry()
{
    using enum Setting::Scope;
    using enum Setting::Type;
    MethodEntry entry = FrozenGenerator::entry(
        "flowrefiner-ode", makeMethod<FlowRefinerOde>,
        {{"path_noise", Training, Number, "0.02", "0.02",
          Text::tr("Noise halfway along the correcting flow's path."), 0, 10},
         {"endpoint_weight", Training, Number, "0.5", "0.5",
          Text::tr("Weight of the error at the correcting flow's end."), 0, 100},
         {"ode_steps", Prediction, Integer, "8", "8", Text::tr("Steps of the correcting flow."), 1,
          100},
         {"ode_solver",
          Prediction,
          Choice,
          "heun",
          "heun",
          Text::tr("How the correcting flow is integrated."),
          0,
          0,
          {"euler", "heun"}}});
    entry.defaults[Preset::Paper]["batch"] = "8";
    return entry;
}

} // namespace solarflow
