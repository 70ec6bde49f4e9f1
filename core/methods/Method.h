#pragma once

#include "field/Settings.h"
#include "field/Trajectory.h"
#include "methods/Noise.h"
#include "networks/Parameters.h"

namespace solarflow {

/// What a method may see. Tensors here are (batch, channels, rows, columns) and have no gaps.
struct Inputs
{
    /// Standardised.
    Tensor conditions;
    /// Divided by the residual's deviation. It has the shape of the answer.
    Tensor baseline;
};

/// Of valid cells, and of pairs of valid neighbours.
struct MaskCounts
{
    double cells = 0;
    double pairs = 0;
};

/// Inputs with their answers.
struct Batch
{
    Inputs inputs;
    /// The reference minus the baseline, standardised; 0 where `mask` is 0.
    Tensor residual;
    Tensor mask;
    /// What Method::frozenBase() gave for these samples, if the method has one.
    Tensor base{};
    /// Over all the processes that share the batch. Without them, the mask is counted.
    std::optional<MaskCounts> counts{};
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

    /// For a method whose entry names a `generator`: the estimate that training starts from and
    /// never changes, which the trainer computes once for each sample.
    virtual Tensor frozenBase(const Inputs& /*inputs*/, Noise& /*noise*/,
                              const Settings& /*settings*/)
    {
        return {};
    }

    /// Takes what it can from a model of its family: by default, the parameters of the same name.
    virtual void startFrom(const Method& other) { copyParameters(other, *this); }
};

} // namespace solarflow
