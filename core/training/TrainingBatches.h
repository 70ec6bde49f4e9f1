#pragma once

#include "methods/Method.h"
#include "training/RunPlan.h"

namespace solarflow {

/// The batch of any step, as a function of the seed and that step alone, so that a resumed run
/// sees what an uninterrupted one would have. Safe to call from several threads.
class TrainingBatches
{
public:
    /// The data set must outlive it.
    TrainingBatches(const RunPlan& plan, const SampleSource& data, ModelCard card);

    size_t sampleCount() const { return m_indices.size(); }
    /// On the CPU.
    Batch at(int step) const;
    Noise noiseAt(int step) const;

private:
    const SampleSource& m_data;
    ModelCard m_card;
    std::vector<size_t> m_indices;
    Random m_random;
    size_t m_batchSize;
    int m_rows;
    int m_columns;
};

} // namespace solarflow
