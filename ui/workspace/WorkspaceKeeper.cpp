#include "ui/workspace/WorkspaceKeeper.h"

#include "ui/Wording.h"
#include "ui/state/Opener.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/workspace/Playlist.h"

#include <QMessageBox>

namespace solarflow {
namespace {

constexpr int mostRecent = 10;

/// The first copy in a folder that no running window holds, and its lock.
std::pair<QString, std::shared_ptr<QLockFile>> claimCopy(const QString& folder)
{
    QDir().mkpath(folder);
    for (int number = 1;; ++number) {
        const QString copy =
            QString("%1/window-%2%3").arg(folder, QString::number(number), Workspace::suffix);
        const auto lock = std::make_shared<QLockFile>(copy + ".lock");
        lock->setStaleLockTime(0);
        if (lock->tryLock())
            return {copy, lock};
        if (lock->error() != QLockFile::LockFailedError)
            throw Error(Text::tr("The workspace will not be kept for the next start, because %1 "
                                 "cannot be written to. Save it from the File menu.")
                            .arg(folder.toStdString()));
    }
}

} // namespace

WorkspaceKeeper::WorkspaceKeeper(QWidget& window, Selection& selection, Opener& opener,
                                 Playlist& playlist)
    : QObject(&window), m_window(window), m_selection(selection), m_opener(opener),
      m_playlist(playlist)
{
    window.installEventFilter(this);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1000);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_keeping.start([workspace = sessionSnapshot(),
                         copy = m_copy](const BackgroundTask::Request&) { workspace.write(copy); });
    });
    connect(&selection, &Selection::changed, this, &WorkspaceKeeper::keepSoon);
    connect(&playlist, &Playlist::changed, this, &WorkspaceKeeper::keepSoon);
    connect(&playlist, &Playlist::edited, this, [this] { m_session.hasUnsavedBookmarks = true; });
    connect(&opener, &Opener::opened, this, &WorkspaceKeeper::remember);
    for (BackgroundTask* task : {&m_reading, &m_saving, &m_keeping})
        connect(task, &BackgroundTask::failed, this, &WorkspaceKeeper::failed);
}

WorkspaceKeeper::~WorkspaceKeeper()
{
    if (m_copy.isEmpty())
        return;
    m_keeping.finishWith([workspace = sessionSnapshot(), copy = m_copy] {
        try {
            workspace.write(copy);
        } catch (const std::exception& failure) {
            qWarning("%s", failure.what());
        }
    });
}

void WorkspaceKeeper::resume(const QString& folder,
                             const std::function<void(const Workspace&)>& begin)
{
    m_reading.start([=, this](const BackgroundTask::Request& request) {
        std::pair<QString, std::shared_ptr<QLockFile>> claim;
        Workspace kept;
        QString trouble;
        try {
            claim = claimCopy(folder);
            if (QFileInfo::exists(claim.first))
                kept = Workspace::read(claim.first);
        } catch (const Error& error) {
            trouble = translated(error.text());
            // A later release may still read it.
            const QString aside =
                QString(claim.first)
                    .replace(Workspace::suffix,
                             QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss") +
                                 Workspace::suffix);
            if (claim.second && QFile::rename(claim.first, aside))
                trouble += " " + tr("It has been renamed to %1.").arg(aside);
            else
                claim = {};
        }
        request.post([=, this] {
            std::tie(m_copy, m_lock) = claim;
            adopt(kept);
            m_session = kept.session.value_or(Workspace::Session());
            holdFileOnceOpen(std::exchange(m_session.file, {}));
            begin(kept);
            if (!trouble.isEmpty())
                connect(
                    &m_opener, &Opener::finished, this, [=, this] { emit failed(trouble); },
                    Qt::SingleShotConnection);
        });
    });
}

void WorkspaceKeeper::open(const QString& path)
{
    const QString file = QFileInfo(path).absoluteFilePath();
    m_reading.start([=, this](const BackgroundTask::Request& request) {
        request.post([=, this, workspace = Workspace::read(file)] {
            confirmLosingBookmarks([=, this] {
                adopt(workspace);
                holdFileOnceOpen(file);
                m_session.hasUnsavedBookmarks = false;
                remember(file);
                m_opener.openView(workspace.view, workspace.models);
            });
        });
    });
}

void WorkspaceKeeper::holdFileOnceOpen(const QString& file)
{

    m_session.file.clear();
    connect(
        &m_opener, &Opener::finished, this,
        [=, this, wanted = m_adopted.view.data] {
            if (m_adopted.view.data == wanted &&
                (!m_selection.data() || m_selection.view().data == wanted))
                m_session.file = file;
        },
        Qt::SingleShotConnection);
}

void WorkspaceKeeper::confirmLosingBookmarks(const std::function<void()>& then)
{
    if (!m_session.hasUnsavedBookmarks || m_playlist.bookmarks().isEmpty()) {
        then();
        return;
    }
    auto* question = new QMessageBox(
        QMessageBox::Question, tr("Open a workspace"),
        tr("The bookmarks have changed. Save this workspace before opening the other?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [=, this](int answer) {
        if (answer == QMessageBox::Discard)
            then();
        if (answer != QMessageBox::Save)
            return;
        save();
        m_afterSaving = then;
    });
    question->open();
}

void WorkspaceKeeper::save()
{
    m_afterSaving = nullptr;
    if (m_session.file.isEmpty())
        saveAs();
    else
        saveTo(m_session.file);
}

void WorkspaceKeeper::saveAs()
{
    m_afterSaving = nullptr;
    askWhereToSave(m_window, tr("Save the workspace"),
                   m_session.file.isEmpty() ? tr("workspace") + Workspace::suffix : m_session.file,
                   [this](const QString& path) { saveTo(path); });
}

void WorkspaceKeeper::saveTo(const QString& path)
{
    const QString file = QFileInfo(path).absoluteFilePath();
    Workspace workspace = snapshot();
    // Models that could not be opened may only be on a disk that is not there.
    if (file == m_session.file)
        workspace.models += m_adopted.models;
    workspace.models.removeDuplicates();
    m_saving.start([=, this](const BackgroundTask::Request& request) {
        workspace.write(file);
        request.post([=, this] {
            m_session.file = file;
            m_session.hasUnsavedBookmarks = workspace.bookmarks != m_playlist.bookmarks();
            remember(file);
            emit noticed(tr("Saved %1.").arg(file));
            if (const std::function<void()> next = std::exchange(m_afterSaving, nullptr))
                next();
        });
    });
}

void WorkspaceKeeper::clearRecent()
{
    m_session.recent.clear();
    keepSoon();
}

Workspace WorkspaceKeeper::snapshot() const
{
    Workspace workspace{m_adopted.view, m_adopted.models, m_playlist.bookmarks(), m_geometry};

    if (!m_selection.data())
        return workspace;
    workspace.view = m_selection.view();
    if (m_selection.option("page") == "present")
        workspace.view.options.remove("page");
    workspace.models.clear();
    for (const ModelChoice& model : m_selection.models())
        if (const QString reference = model.reference.c_str(); QDir::isAbsolutePath(reference))
            workspace.models << reference;
    return workspace;
}

Workspace WorkspaceKeeper::sessionSnapshot() const
{
    Workspace workspace = snapshot();
    workspace.session = m_session;
    return workspace;
}

void WorkspaceKeeper::adopt(const Workspace& workspace)
{
    m_adopted = workspace;
    m_playlist.reset(workspace.bookmarks);
    m_window.restoreGeometry(workspace.geometry);
}

void WorkspaceKeeper::remember(const QString& path)
{
    m_session.recent.removeAll(path);
    m_session.recent = QStringList{path} + m_session.recent.mid(0, mostRecent - 1);
    keepSoon();
}

bool WorkspaceKeeper::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if ((event->type() == QEvent::Move || event->type() == QEvent::Resize) &&
        m_selection.option("page") != "present") {
        m_geometry = m_window.saveGeometry();
        keepSoon();
    }
    return false;
}

void WorkspaceKeeper::keepSoon()
{
    // Not started anew, or a long animation would put it off for good.
    if (!m_copy.isEmpty() && !m_pause.isActive())
        m_pause.start();
}

} // namespace solarflow
