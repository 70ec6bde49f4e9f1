#pragma once

#include "ui/state/Opener.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace solarflow {

class Banner;
class DataPage;
class Rail;

/// The rail, the pages and the menus, around one selection.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `device` is what Device's constructor takes.
    explicit MainWindow(const std::string& device = "auto");
    ~MainWindow() override;

    /// See Opener::open(). With no paths, it opens the demo.
    void open(const QStringList& paths);
    /// As --page takes them.
    QStringList pageNames() const;
    void showPage(const QString& name);
    /// Of the chosen page, counted from 0. False if it has no such tab.
    bool showTab(int index);

    Selection& selection() { return m_selection; }
    /// Whether all that the window is to show has been computed and drawn.
    bool isIdle() const;

signals:
    /// Each failure is also shown in the window.
    void failed(const QString& message);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Returns the commands that open data.
    QList<QAction*> addFileMenu();
    /// The page is made when it is first shown.
    void addPage(const QString& name, const QString& title, std::function<QWidget*()> make);
    void showCurrentPage();
    void showData();
    void showAbout();

    Selection m_selection;
    Opener m_opener{m_selection, this};
    Rail* m_rail;
    Banner* m_banner;
    QActionGroup* m_pageActions;
    QStackedWidget* m_pages;
    /// Null until it is first shown.
    DataPage* m_dataPage = nullptr;
    QHash<QAction*, std::function<QWidget*()>> m_unmadePages;
};

} // namespace solarflow
