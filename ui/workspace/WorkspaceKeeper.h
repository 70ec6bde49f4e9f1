#pragma once

#include "ui/state/BackgroundTask.h"
#include "ui/workspace/Workspace.h"

#include <QLockFile>
#include <QTimer>

namespace solarflow {

class Opener;
class Playlist;
class Selection;

/// Opens and saves a window's workspace, and keeps a copy of it up to date for the next start.
class WorkspaceKeeper : public QObject
{
    Q_OBJECT

public:
    WorkspaceKeeper(QWidget& window, Selection& selection, Opener& opener, Playlist& playlist);
    /// It writes the copy a last time.
    ~WorkspaceKeeper() override;

    /// Takes up the copy in `folder` that no other window is using, and keeps it from then on. Its
    /// bookmarks always come back. `begin` then gets it, to show it or something else.
    void resume(const QString& folder, const std::function<void(const Workspace&)>& begin);

    /// It first asks about bookmarks that would be lost.
    void open(const QString& path);
    /// To the last file, or else as saveAs().
    void save();
    void saveAs();
    void saveTo(const QString& path);

    /// Workspaces, data sets and models, the newest first.
    const QStringList& recent() const { return m_session.recent; }
    void clearRecent();

signals:
    void noticed(const QString& notice);
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace snapshot() const;
    Workspace sessionSnapshot() const;
    void adopt(const Workspace& workspace);
    void confirmLosingBookmarks(const std::function<void()>& then);
    void remember(const QString& path);
    void keepSoon();
    /// If what was adopted could not be opened, a save must not replace its file with something
    /// else.
    void holdFileOnceOpen(const QString& file);

    QWidget& m_window;
    Selection& m_selection;
    Opener& m_opener;
    Playlist& m_playlist;
    Workspace::Session m_session;
    /// What was adopted last. It stands while no data is open, say because a disk is not there.
    Workspace m_adopted;
    /// The last from outside a presentation.
    QByteArray m_geometry;
    /// To be done once the save in hand has succeeded.
    std::function<void()> m_afterSaving;

    /// Empty while no copy is kept.
    QString m_copy;
    std::shared_ptr<QLockFile> m_lock;
    QTimer m_pause;
    BackgroundTask m_reading{this};
    BackgroundTask m_saving{this};
    BackgroundTask m_keeping{this};
};

} // namespace solarflow
