#pragma once

#include "field/Settings.h"
#include "field/Trajectory.h"
#include "methods/Noise.h"

namespace solarflow {

/// What a method may see. Tensors here are (batch, channels, rows, columns) and have no gaps.
struct Inputs
{
    /// Standardised.
    Tensor conditions;
    /// Divided by the residual's deviation. It has the shape of the answer.
    Tensor baseline;
};

/// Inputs with their answers.
struct Batch
{
    Inputs inputs;
    /// The reference minus the baseline, standardised; 0 where `mask` is 0.
    Tensor residual;
    Tensor mask;
};

/// Receives each step's normalised residual as soon as it is computed. It may throw to cancel.
using StepSink = std::function<void(const Tensor& residual)>;

/// Parameters whose gradients are clipped together.
struct ParameterGroup
{
    std::vector<Tensor> parameters;
    /// Multiplies the learning rate.
    double rateFactor = 1;
};

/// A training loss, and a way from inputs to a trajectory. The trainer, the evaluator and the
/// window know methods only through this.
class Method : public nn::Module
{
public:
    virtual std::vector<StepLabel> steps(const Settings& settings) const = 0;
    /// Calls `sink` once for each of steps(), in order.
    virtual void run(const Inputs& inputs, Noise& noise, const Settings& settings,
                     const StepSink& sink) = 0;

    /// `progress` rises from 0 towards 1 over a run, for methods that learn in stages.
    virtual Tensor loss(const Batch& batch, Noise& noise, const Settings& settings,
                        double progress) = 0;
    virtual std::vector<ParameterGroup> parameterGroups(const Settings& /*settings*/)
    {
        return {{parameters()}};
    }
};

} // namespace solarflow
