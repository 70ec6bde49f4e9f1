#pragma once

#include "field/Error.h"
#include "formats/StagedFolder.h"
#include "training/RunFolder.h"
#include "training/RunLog.h"
#include "training/Team.h"

namespace solarflow {

/// Checks a plan against its data and makes the run's folder, or throws Error and leaves nothing.
/// It is quick. `from`, if not null, is the model to start from; the run keeps a copy.
void createRun(RunPlan plan, const SampleSource& data, const Model* from,
               const Destination& destination);

/// Where and how a run is carried out. None of it changes what the run learns.
struct TrainingContext
{
    Device device{};
    Team team{};
    /// Runs that must not be active when this one begins.
    std::vector<RunFolder> after{};
    /// Hears what goes into the log, in the leader.
    std::function<void(const RunEvent&)> listener = [](const RunEvent&) {};
    Progress progress = ignoreProgress;
};

/// Trains from the latest checkpoint to the end, keeping the best model so far in the folder. If
/// `progress` throws Cancelled or the folder is asked to stop, the run is saved and Cancelled is
/// thrown. After any other failure the last checkpoint stands, and the log has the cause.
void continueRun(const RunFolder& folder, const SampleSource& data,
                 const TrainingContext& context = {});

} // namespace solarflow
