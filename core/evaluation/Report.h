#pragma once

#include "evaluation/Evaluation.h"

namespace solarflow {

/// An evaluation, with what is needed to say what was evaluated.
struct Report
{
    const SampleSource& data;
    std::string split;
    uint64_t seed;
    std::span<const Predictor> predictors;
    std::span<const SampleScores> scores;

    /// A regular expression for the files that write() makes.
    static constexpr const char* fileNames = R"(samples\.csv|summary\.json)";

    /// A model's caveats, and whether it was trained on these samples.
    std::vector<Text> caveats(size_t model) const;
    void write(const std::filesystem::path& folder) const;
};

} // namespace solarflow
