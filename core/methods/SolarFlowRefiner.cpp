#include "methods/flow/Refinement.h"

namespace solarflow {
namespace {

/// A generator and a refiner, trained together through the sampler: section 4.5 of the paper.
class SolarFlowRefiner : public Method
{
public:
    SolarFlowRefiner(const MethodShape& shape, const Settings& settings)
        : m_generator(register_module("generator", makeGenerator(shape, settings))),
          m_refiner(
              register_module("refiner", makeRefiner(shape, settings, Refiner::Output::Estimate,
                                                     Refiner::Encoder::Generators)))
    {
    }

    std::vector<StepLabel> steps(const Settings& settings) const override
    {
        return refinedSteps(settings, settings.integer("levels"));
    }

    void run(const Inputs& inputs, Noise& noise, const Settings& settings,
             const StepSink& sink) override
    {
        const auto [velocity, encoding] = m_generator->bind(inputs.conditions, settings);
        const Tensor base = generate(velocity, inputs, noise, settings, sink);
        refine(m_refiner->bind(inputs.conditions, encoding, settings), base, settings, sink);
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                double progress) override
    {
        BoundGenerator generator = m_generator->bind(batch.inputs.conditions, settings);
        Encoding& encoding = generator.encoding;
        if (trainsEncoderAlone(generator, settings, progress))
            return estimateLoss(encoding.guess, batch, settings);

        const Tensor flow = flowLoss(generator.velocity, batch, noise);
        const bool isJoint = settings.choice("coupling") == "joint";
        const Tensor base = [&] {
            const at::AutoGradMode throughSampler(isJoint); // (27) or (29)
            return generate(generator.velocity, batch.inputs, noise, settings);
        }();
        if (!isJoint && encoding.guess.defined())
            encoding = {encoding.features.detach(), encoding.guess.detach()};
        const Correction correct = m_refiner->bind(batch.inputs.conditions, encoding, settings);
        return settings.number("flow_weight") * flow +
               refinementLoss(correct, base, batch, noise, settings); // (25)
    }

    std::vector<ParameterGroup> parameterGroups(const Settings& settings) override
    {
        return {{m_generator->parameters(), settings.number("generator_rate")},
                {m_refiner->parameters()}};
    }

    void startFrom(const Method& other) override
    {
        takeEncoderOfUNet(other, *m_generator);
        Method::startFrom(other);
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
    const std::vector<Setting> own{
        {"coupling",
         Training,
         Choice,
         "joint",
         "joint",
         Text::tr("Let the refinement loss reach the generator, or stop it there, as a control."),
         0,
         0,
         {"joint", "stopped"}},
        {"flow_weight", Training, Number, "0.25", "1",
         Text::tr("Weight of the flow-matching loss beside the refinement loss."), 0, 100},
        {"generator_rate", Training, Number, "1", "0.1",
         Text::tr("The generator's learning rate as a multiple of the refiner's."), 0, 100}};
    MethodEntry entry = flowEntry("solarflowrefiner", makeMethod<SolarFlowRefiner>,
                                  {refinerBackboneSettings(), refinementSettings(), own});
    entry.adopts = hasTheSharedEncoder;
    return entry;
}

} // namespace solarflow
