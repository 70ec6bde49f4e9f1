#pragma once

#include "methods/Method.h"
#include "methods/Registry.h"
#include "networks/ConditionEncoder.h"

// The networks behind the flow methods. The equations see them only as the functions below, bound
// to one batch's conditions. States are normalised residuals; `time` is (batch), from 0 to 1.

namespace solarflow {

using VelocityField = std::function<Tensor(const Tensor& state, const Tensor& time)>;
using Correction =
    std::function<Tensor(const Tensor& state, const Tensor& base, const Tensor& time)>;

struct BoundGenerator
{
    /// f of equation 7.
    VelocityField velocity;
    /// Undefined for a backbone that has no encoder.
    Encoding encoding{};
};

class Generator : public nn::Module
{
public:
    virtual BoundGenerator bind(const Tensor& conditions, const Settings& settings) = 0;
};

class Refiner : public nn::Module
{
public:
    /// What its Correction gives: the answer (g of equation 18), or a velocity towards it.
    enum class Output { Estimate, Velocity };
    /// Whose encoder its head reads, in a backbone that has one.
    enum class Encoder { Generators, Own };

    /// `generators` is used only by a refiner that reads the generator's encoder.
    virtual Correction bind(const Tensor& conditions, const Encoding& generators,
                            const Settings& settings) = 0;
};

std::vector<Setting> backboneSettings();
std::vector<Setting> refinerBackboneSettings();

std::shared_ptr<Generator> makeGenerator(const MethodShape& shape, const Settings& settings);
std::shared_ptr<Refiner> makeRefiner(const MethodShape& shape, const Settings& settings,
                                     Refiner::Output output, Refiner::Encoder encoder);

} // namespace solarflow
