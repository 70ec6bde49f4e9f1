#pragma once

#include "methods/Method.h"
#include "training/FrozenBases.h"

namespace solarflow {

/// This process's part of any step's batch. The whole batch is a function of the seed and the step
/// alone, so it is the same after a resume and for any size of team. Safe to call from several
/// threads.
class TrainingBatches
{
public:
    /// The data set must outlive it.
    TrainingBatches(const RunPlan& plan, const SampleSource& data, ModelCard card,
                    const Team& team = {}, FrozenBases bases = {});

    size_t sampleCount() const { return m_indices.size(); }
    /// On the CPU.
    Batch at(int step) const;
    Noise noiseAt(int step) const;

private:
    /// Samples are drawn one after another throughout a run; these are the numbers of ours.
    std::vector<size_t> drawsAt(int step) const;

    const SampleSource& m_data;
    ModelCard m_card;
    Team m_team;
    FrozenBases m_bases;
    std::vector<size_t> m_indices;
    Random m_random;
    size_t m_batchSize;
    double m_holes;
    double m_glints;
    int m_rows;
    int m_columns;
};

} // namespace solarflow
