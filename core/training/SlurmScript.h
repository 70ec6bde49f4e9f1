#pragma once

#include "training/RunPlan.h"

namespace solarflow {

struct SlurmJob
{
    RunPlan plan;
    /// The model to start from, as --from takes it; empty for none.
    std::string from;
    std::filesystem::path run;
    std::filesystem::path program;
    /// One process for each, on one node; 0 for one process on the CPU.
    int gpus = 1;
};

/// A batch script that starts the run, or resumes it if it exists, and that saves it shortly before
/// the time limit. Every path and value in it is quoted.
std::string slurmScript(const SlurmJob& job);

} // namespace solarflow
