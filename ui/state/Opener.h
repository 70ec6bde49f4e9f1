#pragma once

#include "ui/state/BackgroundTask.h"
#include "ui/state/Selection.h"

namespace solarflow {

/// Opens what the user names or drops, in the background, and selects it.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(Selection& selection, QObject* parent);

    /// A data set, a model or a run; or raw files and the paper's checkpoints, which are imported
    /// or converted into the user's cache. After a failure the selection is as it was.
    void open(const QStringList& paths);
    void openDemo();
    void cancel();

signals:
    /// `percent` is -1 while it is unknown.
    void progressed(const QString& activity, int percent);
    /// `notice` is what the user should know about it, if anything.
    void ended(const QString& notice);
    void failed(const QString& message);

private:
    using Request = BackgroundTask::Request;

    // These run in the background.
    void openModelAt(const std::filesystem::path& path, const Request& request);
    void convertAndOpen(const std::filesystem::path& path, const Request& request);
    void importAndOpen(const std::vector<std::filesystem::path>& paths, const Request& request);
    void deliver(const std::shared_ptr<const SampleSource>& data, size_t scene,
                 const QString& notice, const Request& request);
    void offerShippedModels(const Request& request);

    Selection& m_selection;
    BackgroundTask m_task{this};
};

} // namespace solarflow
