#include "Terminal.h"

#include <atomic>
#include <csignal>
#include <format>
#include <iostream>
#include <unistd.h>
#include <utility>

namespace solarflow {
namespace {

using namespace std::chrono_literals;

std::atomic<int> receivedSignal = 0;

} // namespace

void catchStopSignals()
{
    struct sigaction action{};
    action.sa_handler = [](int signal) { receivedSignal = signal; };
    // A scheduler may send its signal to a job both directly and through mpirun.
    for (const int signal : {SIGINT, SIGTERM, SIGUSR1}) {
        action.sa_flags = signal == SIGINT ? SA_RESTART | SA_RESETHAND : SA_RESTART;
        sigaction(signal, &action, nullptr);
    }
    // Past a file size limit, let the write fail and be reported like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

int stopSignal()
{
    return receivedSignal;
}

Progress Terminal::progress()
{
    return [this](const Text& activity, size_t done, size_t total) {
        if (stopSignal() != 0)
            throw Cancelled();
        if (!m_isSilent && Clock::now() - m_drawn > 200ms && isatty(STDERR_FILENO))
            draw(activity.english(), done, total);
    };
}

void Terminal::print(const std::string& line)
{
    clear();
    if (!m_isSilent)
        std::cout << line << '\n' << std::flush;
}

void Terminal::draw(const std::string& activity, size_t done, size_t total)
{
    m_drawn = Clock::now();
    if (std::exchange(m_activity, activity) != activity || done < m_doneAtFirst) {
        m_began = m_drawn;
        m_doneAtFirst = done;
    }
    std::string line = activity;
    if (total > 0) {
        constexpr size_t width = 24;
        line += std::format(" [{:{}}] {:3}%", std::string(done * width / total, '#'), width,
                            done * 100 / total);
    }
    if (done > m_doneAtFirst) {
        const auto left =
            long((m_drawn - m_began) / 1.0s * double(total - done) / double(done - m_doneAtFirst));
        line += std::format("  {}:{:02}:{:02} left", left / 3600, left / 60 % 60, left % 60);
    }
    std::cerr << '\r' << line << "\033[K";
    m_isShown = true;
}

void Terminal::clear()
{
    if (std::exchange(m_isShown, false))
        std::cerr << "\r\033[K";
}

} // namespace solarflow
