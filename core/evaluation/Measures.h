#pragma once

#include "evaluation/Results.h"
#include "evaluation/Statistics.h"

namespace solarflow {

/// The one declaration of a score. The tables, the CSV and the JSON all come from these.
struct Measure
{
    enum class Best { Lowest, Highest, NearestZero, None };
    enum class Unit { Target, Decibel, None };

    std::string key;
    Text name;
    Text definition;
    Best best;
    Unit unit;
    /// One sample's share. Over many, the score is the ratio of the sums.
    Ratio (*share)(const SceneFacts&, const Score&, double range);
    /// The score is the ratio's square root.
    bool isRooted = false;

    double finish(double ratio) const { return isRooted ? std::sqrt(ratio) : ratio; }
    /// For one sample.
    double of(const ScoredScene& scene, size_t model, double range) const;
};

/// Those that the results have. FID is not among them, since no sample has one of its own.
std::vector<Measure> measuresOf(const Results& results);

/// A rival against the first model, sample by sample. A gain is the rival's MAE minus the first's.
struct Comparison
{
    Estimate meanGain;
    /// The share of samples on which the first model is the better.
    double winRate = 0;
    SignedRankTest test;
    /// On the mean gain of each site and day, which are nearer to independent than hours.
    SignedRankTest testOfDays;
    /// Pearson's r between gain and scene complexity.
    double complexityCorrelation = 0;
};

/// The paper's Tables 1 and 6.
struct Summary
{
    explicit Summary(const Results& results);

    /// Whether no model has a better value.
    bool isBest(size_t model, size_t measure) const;

    std::vector<Measure> measures;
    /// By model, then measure.
    std::vector<std::vector<Estimate>> scores;
    /// For each model after the first.
    std::vector<Comparison> comparisons;
};

} // namespace solarflow
