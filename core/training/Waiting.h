#pragma once

#include "training/Trainer.h"

#include <algorithm>
#include <thread>

namespace solarflow {

/// Returns once none of the context's `after` is active. If one is, it first calls `onQueued`.
inline void
waitForTurn(const TrainingContext& context, const std::function<void()>& onQueued = [] {})
{
    const auto mustWait = [&] {
        return context.team.any(std::ranges::any_of(context.after, &RunFolder::isActive));
    };
    if (mustWait())
        onQueued();
    while (mustWait()) {
        context.progress(Text::tr("Waiting for other runs"), 0, 0);
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }
}

} // namespace solarflow
