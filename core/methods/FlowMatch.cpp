#include "methods/flow/FlowMatching.h"

namespace solarflow {
namespace {

/// The generator on its own: section 4.1 of the SolarFlowRefiner paper.
class FlowMatch : public Method
{
public:
    FlowMatch(const MethodShape& shape, const Settings& settings)
        : m_generator(register_module("generator", makeGenerator(shape, settings)))
    {
    }

    std::vector<StepLabel> steps(const Settings& settings) const override
    {
        return flowSteps(settings);
    }

    void run(const Inputs& inputs, Noise& noise, const Settings& settings,
             const StepSink& sink) override
    {
        generate(m_generator->bind(inputs.conditions, settings).velocity, inputs, noise, settings,
                 sink);
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                double progress) override
    {
        const BoundGenerator generator = m_generator->bind(batch.inputs.conditions, settings);
        return trainsEncoderAlone(generator, settings, progress)
                   ? estimateLoss(generator.encoding.guess, batch, settings)
                   : flowLoss(generator.velocity, batch, noise);
    }

    void startFrom(const Method& other) override
    {
        takeEncoderOfUNet(other, *m_generator);
        Method::startFrom(other);
    }

private:
    std::shared_ptr<Generator> m_generator;
};

} // namespace

MethodEntry flowMatchEntry()
{
    MethodEntry entry = flowEntry("flowmatch", makeMethod<FlowMatch>, {});
    entry.defaults[Preset::Paper] = papersStandaloneSampler();
    entry.adopts = hasTheSharedEncoder;
    return entry;
}

} // namespace solarflow
