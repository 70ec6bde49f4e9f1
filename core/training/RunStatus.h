#pragma once

#include "training/RunFolder.h"
#include "training/RunLog.h"

namespace solarflow {

/// How a run stands, as any process can read it from the folder.
struct RunStatus
{
    enum class State { Queued, Preparing, Running, Stopped, Interrupted, Failed, Finished };

    RunFolder folder;
    RunPlan plan;
    State state = State::Stopped;
    /// Whether `events` are those of the generator that the run is training first.
    bool isOnGenerator = false;
    std::vector<RunEvent> events{};
    bool hasModel = false;

    /// Throws Error if the folder is no run.
    static RunStatus read(const RunFolder& folder);
    /// Quick, and different whenever read() would be.
    static uint64_t stampOf(const RunFolder& folder);

    bool isActive() const { return state <= State::Running; }
    Text stateName() const;
    /// The latest event of a kind, or null.
    const RunEvent* latest(RunEvent::Kind kind) const;
    /// At the recent pace; nothing unless it is running.
    std::optional<double> secondsLeft() const;
    std::optional<double> bestMae() const;
};

} // namespace solarflow
