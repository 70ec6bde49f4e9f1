#pragma once

#include "training/Checkpoint.h"
#include "training/Journal.h"
#include "training/TrainingBatches.h"

namespace solarflow {

/// The one loop that trains every method: steps, validations and checkpoints.
class TrainingLoop
{
public:
    /// All but the checkpoint must outlive it.
    TrainingLoop(const RunFolder& folder, const RunPlan& plan, const SampleSource& data,
                 Checkpoint checkpoint, const TrainingContext& context, Journal& journal);

    /// To the run's end. It saves before it returns, and before it passes on Cancelled.
    void run();

private:
    void takeSteps();
    bool isValidationDue() const;
    std::vector<double> validationMaes() const;
    void validate();
    void save();
    void saveModel() const;
    void reportProgress() const;
    /// Brings the run's clock and the journal up to date.
    void tick();

    const RunFolder& m_folder;
    const Settings& m_settings;
    const SampleSource& m_data;
    const TrainingContext& m_context;
    Journal& m_journal;
    Checkpoint m_run;
    TrainingBatches m_batches;
    std::vector<size_t> m_validation;
    int m_totalSteps;
    int m_savedStep;
    std::chrono::steady_clock::time_point m_lastTick = std::chrono::steady_clock::now();
};

} // namespace solarflow
