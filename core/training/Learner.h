#pragma once

#include "inference/Model.h"
#include "inference/Weights.h"
#include "methods/Method.h"
#include "training/Team.h"

namespace solarflow {

/// A model being trained: its weights, the optimiser's state, and the running average of the
/// weights.
class Learner
{
public:
    /// Starts from a copy of the model's weights. `settings` are a run's.
    Learner(const Model& initial, Settings settings, const Device& device);

    /// Takes step number `step` of `totalSteps` and returns its loss. Throws Error, with the
    /// weights unchanged, if the loss or its gradient is not finite.
    /// In a team, `batch` is this process's part, and the loss is that of the whole.
    double learn(const Batch& batch, Noise& noise, int step, int totalSteps, const Team& team = {});

    /// The model that training yields. It goes on changing with each step.
    const Model& average() const { return m_average; }
    /// All that a checkpoint must hold; the tensors themselves, not copies.
    NamedTensors state() const;

private:
    /// The running means of a gradient and of its square, and their count. Muon needs the first
    /// only.
    struct Slot
    {
        Tensor mean;
        Tensor square;
        Tensor count;
    };

    Tensor lossOf(const Batch& batch, Noise& noise, double progress, const Team& team);
    void update(const std::vector<Tensor>& parameters, double rate);
    void takeAdamWStep(const std::vector<Tensor>& parameters, double rate);

    Settings m_settings;
    Model m_live;
    Model m_average;
    std::map<const c10::TensorImpl*, Slot> m_slots;
};

/// The share of the peak learning rate that a step uses.
double scheduledRate(const std::string& schedule, int step, int totalSteps);

} // namespace solarflow
