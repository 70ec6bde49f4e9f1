#pragma once

#include "field/Error.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace solarflow {

/// Runs work off the GUI thread, always on the same thread of its own. The latest request wins:
/// starting one cancels those before it, whose results then never arrive.
class BackgroundTask : public QObject
{
    Q_OBJECT

public:
    /// The work's link back to the GUI thread.
    class Request
    {
    public:
        /// Throws Cancelled if the request is no longer wanted.
        void check() const;
        /// Checks, then has the GUI thread call `delivery` if the request is still wanted by then.
        void post(std::function<void()> delivery) const;
        /// A Progress that checks, and posts to `show` at most ten times a second.
        Progress progress(const std::function<void(const QString& activity, size_t done,
                                                   size_t total)>& show) const;
        /// The same in per cent, which is -1 while the total is unknown.
        Progress
        percentage(const std::function<void(const QString& activity, int percent)>& show) const;

    private:
        friend class BackgroundTask;
        Request(BackgroundTask* task, int number) : m_task(task), m_number(number) {}

        BackgroundTask* m_task;
        int m_number;
    };

    /// Its owner should declare it last, so that the work has ended before other members go.
    explicit BackgroundTask(QObject* owner);
    ~BackgroundTask() override;

    void start(std::function<void(const Request&)> work);
    void cancel();
    bool isBusy() const { return m_isBusy; }
    /// For a request that must not cancel the one in hand, or a steady drag would never show a
    /// picture. If the task is busy, returns true, and calls the latest `retry` when it has ended.
    bool defers(std::function<void()> retry);
    /// Cancels, then runs `work` on the task's thread and waits: for what must end where it began.
    void finishWith(std::function<void()> work);

signals:
    void failed(const QString& message);
    /// The latest request has ended, well or not.
    void finished();

private:
    QThreadPool m_thread;
    std::atomic<int> m_latest = 0;
    bool m_isBusy = false;
    std::function<void()> m_retry;
};

} // namespace solarflow
