#pragma once

#include "training/Trainer.h"

namespace solarflow {

/// Writes a run's log and tells the listener. In all of a team but its leader it does nothing.
class Journal
{
public:
    Journal(const RunFolder& folder, const TrainingContext& context, int totalSteps)
        : m_file(folder.logFile()), m_context(context)
    {
        if (const std::vector<RunEvent> events = readLog(m_file); !events.empty())
            moveTo(events.back().step, events.back().seconds);
        m_position.totalSteps = totalSteps;
    }

    int step() const { return m_position.step; }

    /// Where the run stands, for the events that follow.
    void moveTo(int step, double seconds)
    {
        m_position.step = step;
        m_position.seconds = seconds;
    }

    void log(RunEvent::Kind kind, const Text& message = {}, std::vector<double> values = {})
    {
        if (!m_context.team.isLeader())
            return;
        const RunEvent event{kind,
                             m_position.step,
                             m_position.totalSteps,
                             m_position.seconds,
                             std::move(values),
                             message.english()};
        appendToLog(m_file, event);
        m_context.listener(event);
    }

private:
    std::filesystem::path m_file;
    const TrainingContext& m_context;
    RunEvent m_position;
};

} // namespace solarflow
