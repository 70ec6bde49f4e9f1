#pragma once

#include "ui/publish/Publisher.h"
#include "ui/state/Opener.h"
#include "ui/workspace/Playlist.h"
#include "ui/workspace/WorkspaceKeeper.h"

#include <QMainWindow>

class QStackedWidget;

namespace solarflow {

class Banner;
class DataPage;
class Menus;
class Rail;

/// The rail, the pages and the menus, around one selection.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `device` is what Device's constructor takes.
    explicit MainWindow(std::string device = "auto");
    ~MainWindow() override;

    /// A workspace, or what Opener::open() takes. With no paths, it opens the demo.
    void open(const QStringList& paths);
    /// Takes up the workspace that was last kept in `folder`, and keeps it there. Any `paths` are
    /// opened in place of its data.
    void resume(const QString& folder, const QStringList& paths);

    /// A value of the option "page". The page is made when it is first asked for.
    QWidget& page(const QString& name);
    void showPage(const QString& name) { m_selection.setOption("page", name); }
    /// Of the chosen page, counted from 0. False if it has no such tab.
    bool showTab(int index);

    Selection& selection() { return m_selection; }
    Opener& opener() { return m_opener; }
    Playlist& playlist() { return m_playlist; }
    WorkspaceKeeper& keeper() { return m_keeper; }
    Publisher& publisher() { return m_publisher; }
    Banner& banner() { return *m_banner; }
    const std::string& device() const { return m_device; }
    /// Whether all that the window is to show has been computed and drawn.
    bool isIdle() const { return hasSettled(*this); }

signals:
    /// Each failure is also shown in the window.
    void failed(const QString& message);
    /// The user wants the program to start again, in another language.
    void restartRequested();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makePage(const QString& name);
    QString pageName() const;
    QWidget* shownPage() const;
    void connectBanner();
    void showCurrentPage();
    void showData();

    std::string m_device;
    Selection m_selection;
    Opener m_opener{m_selection, this};
    Playlist m_playlist{m_selection, m_opener, this};
    WorkspaceKeeper m_keeper{*this, m_selection, m_opener, m_playlist};
    Publisher m_publisher{*this, [this] { return shownPage(); }, m_selection, m_device};
    Rail* m_rail;
    Banner* m_banner;
    QStackedWidget* m_stack;
    Menus* m_menus;
    QHash<QString, QWidget*> m_pages;
    /// Null until it is first shown.
    DataPage* m_dataPage = nullptr;
    /// Where a presentation goes back to.
    QString m_lastPage;
};

} // namespace solarflow
