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
    /// The size of an ensemble. Member m has the seed `seed + m`.
    int members = 1;

    static constexpr int maxMembers = 256;

    bool operator==(const PredictionOptions&) const = default;
};

/// What a predictor makes of one sample.
struct Estimates
{
    /// The steps of the first member that are levels.
    Trajectory levels;
    /// Each member's result, if there are several.
    std::vector<Field> members{};

    const Field& result() const { return levels.back().field; }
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
    uint64_t seed() const { return m_seed; }
    int members() const { return m_members; }
    /// Changes with anything that its results depend on, apart from the samples.
    uint64_t fingerprint() const;

    // These two call `check` after each pass of a network. It may throw to cancel.

    /// Passes each step to `sink` as soon as it is known.
    void stream(
        const Sample& sample, const std::function<void(Step)>& sink,
        const std::function<void()>& check = [] {}) const;
    /// For each of some samples of one size. If a GPU cannot hold them all, it takes fewer at a
    /// time.
    std::vector<Estimates>
    estimate(std::span<const Sample> samples, const std::function<void()>& check = [] {}) const;

private:
    std::vector<Estimates> estimateAtOnce(std::span<const Sample> samples,
                                          const std::function<void()>& check) const;

    Model m_model;
    Settings m_settings;
    uint64_t m_seed;
    int m_members;
    std::vector<StepLabel> m_steps;
    std::vector<Text> m_caveats;
};

/// Throws the Error that a Predictor would if the model's channels or target do not fit the data.
void requireFit(const ModelCard& card, const std::string& name, const SampleSource& data);

inline void requireFit(const Model& model, const SampleSource& data)
{
    requireFit(model.card(), model.name(), data);
}

/// The samples of a split, or all. Throws Error if there are none.
std::vector<size_t> requireSamples(const SampleSource& data, std::optional<Split> split);

/// Receives a sample's index in its source, the sample, and each predictor's estimates for it.
using PredictionSink = std::function<void(size_t, const Sample&, std::vector<Estimates>)>;

/// Runs predictors over samples in order, reading ahead, in batches that suit the device.
void predictEach(std::span<const Predictor> predictors, const SampleSource& data,
                 const std::vector<size_t>& indices, const PredictionSink& sink,
                 const Progress& progress);

} // namespace solarflow
