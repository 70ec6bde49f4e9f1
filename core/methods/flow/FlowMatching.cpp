#include "methods/flow/FlowMatching.h"

#include "networks/Layers.h"

namespace solarflow {

MethodEntry flowEntry(const std::string& name, const MethodFactory& create,
                      const std::vector<std::vector<Setting>>& own)
{
    using enum Setting::Scope;
    using enum Setting::Type;
    MethodEntry entry{name, backboneSettings(), create, "flow"};
    entry.settings.insert(
        entry.settings.end(),
        {{"encoder_share", Training, Number, "0.7", "0",
          Text::tr("The share of a run in which the generator's shared encoder learns alone, which "
                   "is cheaper."),
          0, 1},
         {"flow_steps", Prediction, Integer, "8", "8",
          Text::tr("Steps from noise to the generator's result."), 1, 100},
         {"solver",
          Prediction,
          Choice,
          "euler",
          "euler",
          Text::tr("How the generator's flow is integrated. Heun takes two passes a step."),
          0,
          0,
          {"euler", "heun"}}});
    entry.settings.append_range(estimateLossSettings());
    for (const std::vector<Setting>& settings : own)
        entry.settings.append_range(settings);
    entry.fineTuningDefaults = {{"encoder_share", "0"}};
    return entry;
}

bool hasTheSharedEncoder(const Settings& own, const std::string& method, const Settings& theirs)
{
    return method == "unet" && theirs.choice("unet") == "local" &&
           own.choice("backbone") == "shared";
}

void takeEncoderOfUNet(const Method& other, Generator& generator)
{
    if (const auto theirs = other.named_modules({}, false); theirs.contains("network.encoder"))
        copyParameters(*theirs["network.encoder"], *generator.named_children()["encoder"]);
}

SettingValues papersStandaloneSampler()
{
    return {{"flow_steps", "50"}, {"solver", "heun"}};
}

std::vector<StepLabel> flowSteps(const Settings& settings)
{
    const int count = settings.integer("flow_steps");
    std::vector<StepLabel> steps{{Text::tr("Noise"), Text::tr("Flow from noise"), 0}};
    for (int m = 1; m <= count; ++m)
        steps.push_back({Text::tr("Flow step %1 of %2").arg(m, count), steps.front().stage, m});
    steps.back().level = 0;
    return steps;
}

Tensor flowLoss(const VelocityField& velocity, const Batch& batch, Noise& noise)
{
    const Tensor source = noise.normal(batch.residual);
    const Tensor time = noise.uniform(batch.residual);
    const Tensor state = at::lerp(source, batch.residual, asMaps(time));
    return meanAbsolute(velocity(state, time) - (batch.residual - source), batch);
}

bool trainsEncoderAlone(const BoundGenerator& generator, const Settings& settings, double progress)
{
    return generator.encoding.guess.defined() && progress < settings.number("encoder_share");
}

Tensor integrate(const VelocityField& velocity, Tensor state, int steps, const std::string& solver,
                 const StepSink& sink)
{
    const auto timeAt = [&](int m) {
        return at::full({state.size(0)}, double(m) / steps, state.options());
    };
    for (int m = 0; m < steps; ++m) {
        Tensor slope = velocity(state, timeAt(m));
        // As in the authors' code, Heun's last step is Euler's: the field is not trained at time 1.
        if (solver == "heun" && m + 1 < steps)
            slope = (slope + velocity(state + slope / steps, timeAt(m + 1))) / 2;
        state = state + slope / steps;
        if (sink)
            sink(state);
    }
    return state;
}

Tensor generate(const VelocityField& velocity, const Inputs& inputs, Noise& noise,
                const Settings& settings, const StepSink& sink)
{
    const Tensor source = noise.normal(inputs.baseline);
    if (sink)
        sink(source);
    return integrate(velocity, source, settings.integer("flow_steps"), settings.choice("solver"),
                     sink);
}

} // namespace solarflow
