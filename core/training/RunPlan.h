#pragma once

#include "inference/Model.h"

namespace solarflow {

/// What a run is to do. It never changes once the run exists.
struct RunPlan
{
    /// A data set's absolute path, or a simulated one's name.
    std::string dataset;
    std::string method;
    Settings settings;
    /// Learn from every sample, leaving none to validate on.
    bool usesAllSamples = false;
    /// Of the data set, so that a run never resumes on other samples.
    uint64_t fingerprint = 0;

    /// Throws Error, naming the remedy, if there are none.
    std::vector<size_t> trainingSamples(const SampleSource& data) const;
    std::vector<size_t> validationSamples(const SampleSource& data) const;
    int totalSteps(size_t trainingSampleCount) const;
    /// For a method that builds on a generator: the run that trains one with the same settings.
    std::optional<RunPlan> generatorPlan() const;
};

/// A plan with a method's defaults under a preset, and no data set yet. Starting from a model, it
/// has that model's networks; if the method is the same, also its other settings and a gentler
/// rate.
RunPlan planRun(const std::string& method, Preset preset, const ModelCard* from = nullptr);

/// The preset whose networks are most like a model's; the compact one for no model.
Preset nearestPreset(const ModelCard* card);

/// Every setting that a run of some method has, once.
std::vector<Setting> allRunSettings();

/// Changes with a data set's origin, pairing, samples or splits.
uint64_t fingerprintOf(const SampleSource& data);

} // namespace solarflow
