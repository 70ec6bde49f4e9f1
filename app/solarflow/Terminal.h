#pragma once

#include "field/Error.h"

#include <chrono>

namespace solarflow {

/// Makes SIGINT, SIGTERM and SIGUSR1 cancel the work in hand at its next report of progress. A
/// second SIGINT ends the program at once.
void catchStopSignals();
/// The signal that asked for a stop, or 0.
int stopSignal();

/// A progress bar on standard error, if that is a terminal, with the time remaining.
class Terminal
{
public:
    explicit Terminal(bool isSilent = false) : m_isSilent(isSilent) {}
    ~Terminal() { clear(); }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Valid while this object lives. It throws Cancelled after a stop signal.
    Progress progress();
    /// A line on standard output, clear of the bar.
    void print(const std::string& line);

private:
    using Clock = std::chrono::steady_clock;

    void draw(const std::string& activity, size_t done, size_t total);
    void clear();

    bool m_isSilent;
    std::string m_activity;
    Clock::time_point m_began;
    size_t m_doneAtFirst = 0;
    Clock::time_point m_drawn = Clock::now();
    bool m_isShown = false;
};

} // namespace solarflow
