#pragma once

#include "dataset/import/Importer.h"
#include "ui/state/BackgroundTask.h"
#include "ui/state/Selection.h"

namespace solarflow {

std::vector<std::filesystem::path> pathsOf(const QStringList& paths);

/// Opens what the user names or drops, in the background, and selects it.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(Selection& selection, QObject* parent);

    /// A data set, a model or a run; or raw files and the paper's checkpoints, which are imported
    /// or converted into the user's cache. Raw files that are many, or leave a choice to make, are
    /// only surveyed. After a failure the selection is as it was.
    void open(const QStringList& paths);
    void import(const std::shared_ptr<const Survey>& survey, const Destination& destination,
                const ImportOptions& options);
    void openDemo();
    /// Opens what it needs and `models`, and restores it. If some of that cannot be
    /// had, it shows the rest and then fails.
    void openView(const View& view, const QStringList& models = {});
    void cancel();

signals:
    /// `percent` is -1 while it is unknown.
    void progressed(const QString& activity, int percent);
    /// `notice` is what the user should know about it, if anything.
    void ended(const QString& notice);
    void failed(const QString& message);
    /// Of a data set or a model that the user may want again.
    void opened(const QString& path);
    /// The latest request has ended in any way.
    void finished();
    /// These are for the import assistant.
    void surveyed(const QStringList& paths, const std::shared_ptr<const solarflow::Survey>& survey);

private:
    using Request = BackgroundTask::Request;

    // These run in the background.
    void openModelAt(const std::filesystem::path& path, const Request& request);
    void convertAndOpen(const std::filesystem::path& path, const Request& request);
    void openRawFiles(const QStringList& paths, const Request& request);
    void importAndOpen(const Survey& survey, const Destination& destination,
                       const ImportOptions& options, const Request& request);
    Progress progressOf(const Request& request);
    void deliver(const std::shared_ptr<const SampleSource>& data, const QString& notice,
                 const Request& request);
    /// Returns the reference under which the selection then offers it.
    QString offerModel(const QString& reference, const std::vector<ModelChoice>& offered,
                       const Request& request);
    void offerShippedModels(const Request& request);

    /// Selects and compares the first of the shipped models that fit. Returns what to tell the
    /// user.
    QString chooseModels(const std::vector<std::string>& shipped,
                         const std::vector<std::string>& fitting);

    Selection& m_selection;
    /// The shipped models that fit the open data set.
    std::vector<std::string> m_fitting;
    BackgroundTask m_task{this};
};

} // namespace solarflow
