#include "ui/state/BackgroundTask.h"

#include "ui/Wording.h"

namespace solarflow {

void BackgroundTask::Request::check() const
{
    if (m_task->m_latest != m_number)
        throw Cancelled();
}

void BackgroundTask::Request::post(std::function<void()> delivery) const
{
    check();
    QMetaObject::invokeMethod(
        m_task,
        [request = *this, delivery = std::move(delivery)] {
            if (request.m_task->m_latest == request.m_number)
                delivery();
        },
        Qt::QueuedConnection);
}

Progress BackgroundTask::Request::progress(
    const std::function<void(const QString&, size_t, size_t)>& show) const
{
    constexpr int pause = 100;
    return [request = *this, show, next = std::make_shared<QDeadlineTimer>(pause)](
               const Text& activity, size_t done, size_t total) {
        request.check();
        if (!next->hasExpired())
            return;
        next->setRemainingTime(pause);
        request.post([=] { show(translated(activity), done, total); });
    };
}

Progress
BackgroundTask::Request::percentage(const std::function<void(const QString&, int)>& show) const
{
    return progress([show](const QString& activity, size_t done, size_t total) {
        show(activity, total > 0 ? int(100 * done / total) : -1);
    });
}

BackgroundTask::BackgroundTask(QObject* owner) : QObject(owner)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
}

BackgroundTask::~BackgroundTask()
{
    cancel();
    m_thread.waitForDone();
}

void BackgroundTask::start(std::function<void(const Request&)> work)
{
    cancel();
    m_isBusy = true;
    m_thread.start([this, request = Request(this, m_latest), work = std::move(work)] {
        Text failure;
        try {
            work(request);
        } catch (const std::exception& exception) {
            failure = describe(exception);
        }
        QMetaObject::invokeMethod(
            this,
            [this, request, failure] {
                if (m_latest != request.m_number)
                    return;
                m_isBusy = false;
                if (!failure.isEmpty())
                    emit failed(translated(failure));
                if (m_retry)
                    std::exchange(m_retry, {})();
                emit finished();
            },
            Qt::QueuedConnection);
    });
}

bool BackgroundTask::defers(std::function<void()> retry)
{
    if (m_isBusy)
        m_retry = std::move(retry);
    return m_isBusy;
}

void BackgroundTask::cancel()
{
    m_retry = {};
    ++m_latest;
    m_thread.clear();
    m_isBusy = false;
}

void BackgroundTask::finishWith(std::function<void()> work)
{
    cancel();
    m_thread.start(std::move(work));
    m_thread.waitForDone();
}

} // namespace solarflow
