#pragma once

#include "evaluation/Statistics.h"
#include "field/ErrorSums.h"
#include "inference/Predictor.h"

namespace solarflow {

/// One model on one sample.
struct Score
{
    /// The last is the result's.
    std::vector<ErrorSums> levels;
    double ssim = 0;
    bool wasTrainedOn = false;
};

struct SampleScores
{
    /// In the data set.
    size_t index = 0;
    double complexity = 0;
    /// In the order of the predictors.
    std::vector<Score> models{};
};

/// One model on many samples. Errors are pooled over cells, and SSIM is a mean over samples.
struct Summary
{
    std::vector<ErrorSums> levels;
    double ssim = 0;
    size_t samplesTrainedOn = 0;
};

/// A rival against a model, sample by sample. A gain is the rival's MAE minus the model's.
struct Comparison
{
    double meanGain = 0;
    SignedRankTest test;
    /// Pearson's r between gain and scene complexity.
    double complexityCorrelation = 0;
};

/// Scores predictors on samples, keeping no field. Throws Error if there is no reference.
std::vector<SampleScores> evaluate(std::span<const Predictor> predictors, const SampleSource& data,
                                   const std::vector<size_t>& indices,
                                   const Progress& progress = ignoreProgress);

Summary summarise(std::span<const SampleScores> scores, size_t model);
Comparison compare(std::span<const SampleScores> scores, size_t model, size_t rival);

} // namespace solarflow
