#pragma once

#include "training/RunStatus.h"
#include "ui/state/BackgroundTask.h"

#include <QTimer>

#include <deque>

namespace solarflow {

using RunStatuses = std::vector<std::shared_ptr<const RunStatus>>;

/// The runs that the user has started or follows. Each belongs to a `solarflow train` process of
/// its own, which outlives the window; this only starts them, reads them and asks them to stop.
/// Commands are carried out in order, in the background.
class Jobs : public QObject
{
    Q_OBJECT

public:
    explicit Jobs(QObject* parent);

    /// The newest first.
    const RunStatuses& runs() const { return m_runs; }

    /// It is queued behind the runs that are active on this machine. `from` may be empty.
    void start(const RunPlan& plan, const std::string& from, const RunFolder& folder,
               const QString& device);
    /// `solarflow study` on a data set, queued in the same way. Its runs are listed as they begin.
    void startStudy(const std::string& study, Preset preset, const std::string& data,
                    const std::filesystem::path& folder, const QString& device);
    void resume(const RunFolder& folder, const QString& device);
    void stop(const RunFolder& folder);
    void discard(const RunFolder& folder);
    void follow(const RunFolder& folder);

    /// The command-line program beside the window's.
    static QString program();

signals:
    void changed();
    /// After start() or follow(), once runs() has it.
    void added(const QString& path);
    void failed(const QString& message);

private:
    struct Seen
    {
        uint64_t stamp = 0;
        std::shared_ptr<const RunStatus> status;
    };

    void enqueue(std::function<void()> command, const QString& addedPath = {});
    void runNext();
    /// In the background.
    RunStatuses readAll();

    RunStatuses m_runs;
    std::deque<std::pair<std::function<void()>, QString>> m_commands;
    QTimer m_poll;
    /// These two belong to the task's thread.
    std::map<std::filesystem::path, Seen> m_seen;
    /// Where the last study's process would say why it failed.
    std::filesystem::path m_studyErrors;
    BackgroundTask m_task{this};
};

} // namespace solarflow
