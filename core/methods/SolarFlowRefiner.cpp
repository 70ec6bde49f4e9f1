#include "methods/flow/FlowMatching.h"
#include "methods/flow/Refinement.h"

namespace solarflow {
namespace {

/// A generator and a refiner, trained together through the sampler: section 4.5 of the paper.
class SolarFlowRefiner : public Method
{
public:
    SolarFlowRefiner(const MethodShape& shape, const Settings& settings)
        : m_generator(register_module("generator", makeGenerator(shape, settings))),
          m_refiner(register_module("refiner", makeRefiner(shape, settings)))
    {
    }

    std::vector<StepLabel> steps(const Settings& settings) const override
    {
        std::vector<StepLabel> steps = flowSteps(settings);
        std::ranges::move(refinementSteps(settings.integer("levels")), std::back_inserter(steps));
        return steps;
    }

    void run(const Inputs& inputs, Noise& noise, const Settings& settings,
             const StepSink& sink) override
    {
        const BoundGenerator generator = m_generator->bind(inputs.conditions);
        const Tensor base = generate(generator.velocity, inputs, noise, settings, sink);
        refine(m_refiner->bind(inputs.conditions, generator), base, settings, sink);
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                double progress) override
    {
        const BoundGenerator generator = m_generator->bind(batch.inputs.conditions);
        if (const Tensor& guess = generator.encoding.guess;
            guess.defined() && progress < settings.number("encoder_share"))
            return estimateLoss(guess, batch, settings);

        const Tensor flow = flowLoss(generator.velocity, batch, noise);
        const Tensor base = generate(generator.velocity, batch.inputs, noise, settings);
        const Correction correct = m_refiner->bind(batch.inputs.conditions, generator);
        return settings.number("flow_weight") * flow +
               refinementLoss(correct, base, batch, noise, settings); // (25)
    }

    std::vector<ParameterGroup> parameterGroups(const Settings& settings) override
    {
        return {{m_generator->parameters(), settings.number("generator_rate")},
                {m_refiner->parameters()}};
    }

private:
    std::shared_ptr<Generator> m_generator;
    std::shared_ptr<Refiner> m_refiner;
};

} // namespace

MethodEntry solarFlowRefinerEntry()
{
    using enum Setting::Scope;
    using enum Setting::Type;
    MethodEntry entry{"solarflowrefiner", flowSettings(),
                      [](const MethodShape& shape, const Settings& settings) {
                          return std::make_shared<SolarFlowRefiner>(shape, settings);
                      }};
    std::ranges::move(refinementSettings(), std::back_inserter(entry.settings));
    entry.settings.insert(
        entry.settings.end(),
        {{"flow_weight", Training, Number, "0.25", "1",
          Text::tr("Weight of the flow-matching loss beside the refinement loss."), 0, 100},
         {"generator_rate", Training, Number, "1", "0.1",
          Text::tr("The generator's learning rate as a multiple of the refiner's."), 0, 100}});
    entry.fineTuningDefaults = {{"encoder_share", "0"}};
    return entry;
}

} // namespace solarflow
