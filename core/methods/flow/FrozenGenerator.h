#pragma once

#include "methods/flow/Refinement.h"

namespace solarflow {

/// A method that corrects a finished FlowMatch generator, which never changes (equation 28).
class FrozenGenerator : public Method
{
public:
    /// Weights pass between models by name, so refiners that mean different things need
    /// different `refinerName`s.
    FrozenGenerator(const MethodShape& shape, const Settings& settings,
                    const std::string& refinerName, Refiner::Output output);

    /// Completes the entry of such a method.
    static MethodEntry entry(const std::string& name, const MethodFactory& create,
                             const std::vector<Setting>& own);

    void run(const Inputs& inputs, Noise& noise, const Settings& settings,
             const StepSink& sink) override;
    Tensor frozenBase(const Inputs& inputs, Noise& noise, const Settings& settings) override;
    std::vector<ParameterGroup> parameterGroups(const Settings& settings) override;
    void startFrom(const Method& other) override;

protected:
    /// Passes each step after the generator's to `sink`.
    virtual void correct(const Correction& correction, const Tensor& base, const Settings& settings,
                         const StepSink& sink) const = 0;

    Correction bindRefiner(const Inputs& inputs, const Settings& settings);

private:
    std::shared_ptr<Generator> m_generator;
    std::shared_ptr<Refiner> m_refiner;
};

} // namespace solarflow
