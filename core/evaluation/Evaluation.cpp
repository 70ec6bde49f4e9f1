#include "evaluation/Evaluation.h"

#include "evaluation/Metrics.h"

namespace solarflow {

std::vector<SampleScores> evaluate(std::span<const Predictor> predictors, const SampleSource& data,
                                   const std::vector<size_t>& indices, const Progress& progress)
{
    std::vector<SampleScores> all;
    const auto score = [&](size_t index, const Sample& sample,
                           const std::vector<Trajectory>& results) {
        if (!sample.reference)
            throw Error(Text::tr("%1 has no reference to score against. Use 'solarflow predict'.")
                            .arg(data.name()));
        SampleScores& scores = all.emplace_back(index, sceneComplexity(sample));
        for (size_t model = 0; model < results.size(); ++model) {
            Score& one = scores.models.emplace_back();
            for (const Step& level : results[model])
                one.levels.push_back(ErrorSums::between(level.field, *sample.reference));
            one.ssim = structuralSimilarity(results[model].back().field, *sample.reference);
            one.wasTrainedOn = predictors[model].model().card().hasLearned(data.description(),
                                                                           data.samples()[index]);
        }
    };
    predictEach(predictors, data, indices, score, progress);
    return all;
}

Summary summarise(std::span<const SampleScores> scores, size_t model)
{
    Summary summary;
    std::vector<double> similarities;
    for (const SampleScores& sample : scores) {
        const Score& score = sample.models[model];
        summary.levels.resize(score.levels.size());
        for (size_t level = 0; level < score.levels.size(); ++level)
            summary.levels[level] += score.levels[level];
        if (!std::isnan(score.ssim))
            similarities.push_back(score.ssim);
        summary.samplesTrainedOn += score.wasTrainedOn;
    }
    summary.ssim = mean(similarities);
    return summary;
}

Comparison compare(std::span<const SampleScores> scores, size_t model, size_t rival)
{
    std::vector<double> gains;
    std::vector<double> complexities;
    for (const SampleScores& sample : scores) {
        const double gain =
            sample.models[rival].levels.back().mae() - sample.models[model].levels.back().mae();
        if (std::isnan(gain))
            continue;
        gains.push_back(gain);
        complexities.push_back(sample.complexity);
    }
    return {mean(gains), wilcoxon(gains), pearson(complexities, gains)};
}

} // namespace solarflow
