#pragma once

#include "field/Text.h"

namespace solarflow {

/// One line of a run's log.
struct RunEvent
{
    enum class Kind { Queue, Prepare, Start, Loss, Validation, Notice, Stop, Finish, Failure };

    Kind kind = Kind::Start;
    int step = 0;
    int totalSteps = 0;
    /// Of training so far, over all starts.
    double seconds = 0;
    /// The mean loss since the last such event, or the MAE of each level.
    std::vector<double> values{};
    std::string message{};

    /// A line for people to read.
    Text description() const;
};

/// Adds a line of JSON to the file.
void appendToLog(const std::filesystem::path& file, const RunEvent& event);

/// The run's history as it stands: what a restart went back over is left out, and so is a line
/// that a kill cut short. Safe while the run is being written.
std::vector<RunEvent> readLog(const std::filesystem::path& file);

} // namespace solarflow
