#include "methods/flow/FrozenGenerator.h"

namespace solarflow {
namespace {

/// SolarFlowRefiner's multilevel refiner on a frozen generator: section 4.6 of that paper.
class FlowRefinerPde : public FrozenGenerator
{
public:
    FlowRefinerPde(const MethodShape& shape, const Settings& settings)
        : FrozenGenerator(shape, settings, "refiner", Refiner::Output::Estimate)
    {
    }

    std::vector<StepLabel> steps(const Settings& settings) const override
    {
        return refinedSteps(settings, settings.integer("levels"));
    }

    Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                double /*progress*/) override
    {
        return refinementLoss(bindRefiner(batch.inputs, settings), batch.base, batch, noise,
                              settings);
    }

protected:
    void correct(const Correction& correction, const Tensor& base, const Settings& settings,
                 const StepSink& sink) const override
    {
        refine(correction, base, settings, sink);
    }
};

} // namespace

MethodEntry flowRefinerPdeEntry()
{
    return FrozenGenerator::entry("flowrefiner-pde", makeMethod<FlowRefinerPde>,
                                  refinementSettings());
}

} // namespace solarflow
