#pragma once

#include "field/Error.h"
#include "field/Trajectory.h"
#include "inference/Model.h"

namespace solarflow {

struct PredictionOptions
{
    uint64_t seed = 0;
    /// Changes to the model's settings of the Prediction scope.
    SettingValues overrides{};
    /// Accept a data set whose hours are paired otherwise than the model's were.
    bool ignorePairing = false;
};

/// The refusal that PredictionOptions::ignorePairing overrides.
class PairingMismatch : public Error
{
public:
    using Error::Error;
};

/// Runs a model on the samples of one data set.
class Predictor
{
public:
    /// Throws Error if the model needs a channel, unit or pairing that the data set lacks, or if
    /// an override is not allowed.
    Predictor(Model model, const SampleSource& data, const PredictionOptions& options = {});

    const Model& model() const { return m_model; }
    const Settings& settings() const { return m_settings; }
    const std::vector<StepLabel>& steps() const { return m_steps; }
    /// The model's caveats, and those of this use of it.
    const std::vector<Text>& caveats() const { return m_caveats; }

    /// Passes each step to `sink` as soon as it is computed; `sink` may throw to cancel.
    void stream(const Sample& sample, const std::function<void(Step)>& sink) const;
    /// For each of some samples of one size, the steps that are levels.
    std::vector<Trajectory> levels(std::span<const Sample> samples) const;

private:
    void run(std::span<const Sample> samples, bool levelsOnly,
             const std::function<void(size_t sample, Step)>& sink) const;

    Model m_model;
    Settings m_settings;
    uint64_t m_seed;
    std::vector<StepLabel> m_steps;
    std::vector<Text> m_caveats;
};

/// Throws the Error that a Predictor would if the model's channels or target do not fit the data.
void requireFit(const Model& model, const SampleSource& data);

/// Receives a sample's index in its source, the sample, and each predictor's levels for it.
using PredictionSink = std::function<void(size_t, const Sample&, std::vector<Trajectory>)>;

/// Runs predictors over samples in order, reading ahead, in batches that suit the device.
void predictEach(std::span<const Predictor> predictors, const SampleSource& data,
                 const std::vector<size_t>& indices, const PredictionSink& sink,
                 const Progress& progress);

} // namespace solarflow
