#include "training/RunStatus.h"

#include <algorithm>
#include <ranges>

namespace solarflow {
namespace {

using Kind = RunEvent::Kind;
using State = RunStatus::State;

constexpr size_t eventsForPace = 20;

State stateOf(const std::vector<RunEvent>& events, bool isActive)
{
    for (const RunEvent& event : events | std::views::reverse) {
        if (event.kind == Kind::Finish)
            return State::Finished;
        if (event.kind == Kind::Failure || event.kind == Kind::Stop) {
            if (isActive)
                return State::Preparing;
            return event.kind == Kind::Stop ? State::Stopped : State::Failed;
        }
        if (!isActive)
            return State::Interrupted;
        if (event.kind == Kind::Queue || event.kind == Kind::Prepare)
            return event.kind == Kind::Queue ? State::Queued : State::Preparing;
        if (event.kind == Kind::Start)
            return State::Running;
    }
    return isActive ? State::Preparing : State::Stopped;
}

} // namespace

RunStatus RunStatus::read(const RunFolder& folder)
{
    // The lock first: a process that ends in between has then written its last event.
    const bool isActive = folder.isActive();
    RunStatus status{folder, folder.readPlan(), {}, false, readLog(folder.logFile())};
    status.state = stateOf(status.events, isActive);
    status.hasModel = std::filesystem::exists(folder.modelFile());
    if (const RunFolder generator = folder.generatorRun();
        generator.exists() && folder.checkpoints().empty()) {
        status.isOnGenerator = true;
        status.events = readLog(generator.logFile());
        if (status.state == State::Preparing && stateOf(status.events, true) == State::Running)
            status.state = State::Running;
    }
    return status;
}

uint64_t RunStatus::stampOf(const RunFolder& folder)
{
    std::error_code absent;
    return Random(folder.isActive())
        .fork(std::filesystem::last_write_time(folder.path(), absent).time_since_epoch().count())
        .fork(std::filesystem::file_size(folder.logFile(), absent))
        .fork(std::filesystem::file_size(folder.generatorRun().logFile(), absent))
        .next();
}

Text RunStatus::stateName() const
{
    const std::map<State, Text> names{
        {State::Queued, Text::tr("Queued")},
        {State::Preparing, Text::tr("Preparing")},
        {State::Running, isOnGenerator ? Text::tr("Training its generator") : Text::tr("Running")},
        {State::Stopped, Text::tr("Stopped")},
        {State::Interrupted, Text::tr("Interrupted")},
        {State::Failed, Text::tr("Failed")},
        {State::Finished, Text::tr("Finished")}};
    return names.at(state);
}

const RunEvent* RunStatus::latest(Kind kind) const
{
    const auto found = std::ranges::find(events.rbegin(), events.rend(), kind, &RunEvent::kind);
    return found == events.rend() ? nullptr : &*found;
}

std::optional<double> RunStatus::secondsLeft() const
{
    if (state != State::Running)
        return std::nullopt;
    const RunEvent& now = events.back();
    const RunEvent& before = events[events.size() - std::min(events.size(), eventsForPace)];
    if (now.step <= before.step)
        return std::nullopt;
    return (now.seconds - before.seconds) / (now.step - before.step) * (now.totalSteps - now.step);
}

std::optional<double> RunStatus::bestMae() const
{
    std::optional<double> best;
    for (const RunEvent& event : events)
        if (event.kind == Kind::Validation && !event.values.empty())
            best = std::fmin(best.value_or(event.values.back()), event.values.back());
    return best;
}

} // namespace solarflow
