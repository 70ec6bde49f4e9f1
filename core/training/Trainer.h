#pragma once

#include "field/Error.h"
#include "formats/StagedFolder.h"
#include "training/RunFolder.h"
#include "training/RunLog.h"

namespace solarflow {

/// Makes a run's folder with its plan and a checkpoint at step 0, or throws Error and leaves
/// nothing. `from`, if not null, is the model to fine-tune.
void createRun(RunPlan plan, const SampleSource& data, const Model* from,
               const Destination& destination, const Progress& progress = ignoreProgress);

/// Trains from the latest checkpoint to the end, keeping the best model so far in the folder.
/// `listener` hears what goes into the log. If `progress` throws Cancelled, the run is saved
/// before that is passed on; after any other failure the last checkpoint stands.
void continueRun(const RunFolder& folder, const SampleSource& data, const Device& device,
                 const std::function<void(const RunEvent&)>& listener,
                 const Progress& progress = ignoreProgress);

} // namespace solarflow
