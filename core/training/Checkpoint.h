#pragma once

#include "training/Learner.h"
#include "training/RunFolder.h"

namespace solarflow {

/// How far a run has come.
struct RunState
{
    /// Steps taken.
    int step = 0;
    double seconds = 0;
    int validatedStep = 0;
    std::optional<double> bestMae{};
    int validationsSinceBest = 0;
};

struct Checkpoint
{
    Learner learner;
    RunState state{};

    /// Atomic. Of the older checkpoints it keeps one, to fall back on.
    void save(const RunFolder& folder) const;

    /// The newest checkpoint that is whole; `onDamaged` is told of each that is passed over.
    /// Throws Error if none is left.
    static Checkpoint loadLatest(const RunFolder& folder, const Settings& settings,
                                 const Device& device,
                                 const std::function<void(const Text&)>& onDamaged);
};

} // namespace solarflow
