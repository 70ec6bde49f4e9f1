#include "methods/flow/FrozenGenerator.h"

namespace solarflow {

FrozenGenerator::FrozenGenerator(const MethodShape& shape, const Settings& settings,
                                 const std::string& refinerName, Refiner::Output output)
    : m_generator(register_module("generator", makeGenerator(shape, settings))),
      m_refiner(
          register_module(refinerName, makeRefiner(shape, settings, output, Refiner::Encoder::Own)))
{
}

MethodEntry FrozenGenerator::entry(const std::string& name, const MethodFactory& create,
                                   const std::vector<Setting>& own)
{
    MethodEntry entry = flowEntry(name, create, {refinerBackboneSettings(), own});
    entry.generator = "flowmatch";
    entry.defaults[Preset::Paper] = papersStandaloneSampler();
    return entry;
}

void FrozenGenerator::run(const Inputs& inputs, Noise& noise, const Settings& settings,
                          const StepSink& sink)
{
    const Tensor base = generate(m_generator->bind(inputs.conditions, settings).velocity, inputs,
                                 noise, settings, sink);
    correct(bindRefiner(inputs, settings), base, settings, sink);
}

Tensor FrozenGenerator::frozenBase(const Inputs& inputs, Noise& noise, const Settings& settings)
{
    const torch::NoGradGuard stopGradient;
    return generate(m_generator->bind(inputs.conditions, settings).velocity, inputs, noise,
                    settings);
}

std::vector<ParameterGroup> FrozenGenerator::parameterGroups(const Settings& /*settings*/)
{
    return {{m_refiner->parameters()}};
}

void FrozenGenerator::startFrom(const Method& other)
{
    // The generator's encoder already reads clouds, so the refiner's own begins as a copy of it,
    // unless `other` has one that is further on.
    const auto theirs = other.named_modules({}, false);
    if (theirs.contains("generator.encoder"))
        copyParameters(*theirs["generator.encoder"], *m_refiner->named_children()["encoder"]);
    Method::startFrom(other);
}

Correction FrozenGenerator::bindRefiner(const Inputs& inputs, const Settings& settings)
{
    return m_refiner->bind(inputs.conditions, {}, settings);
}

} // namespace solarflow
