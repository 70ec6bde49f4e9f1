#pragma once

#include <QObject>

class QAction;
class QDialog;
class QMenu;

namespace solarflow {

class ExplorePage;
class ExportDialog;
class MainWindow;
class Rail;

/// The window's commands, in its menu bar and on its rail, and the dialogs that they open.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(MainWindow& window, Rail& rail);

    /// Those that open data.
    const QList<QAction*>& waysToOpen() const { return m_waysToOpen; }
    QAction* exporting() const { return m_exporting; }

    void addCommandsOf(ExplorePage& page);
    /// Starts on the figure of that name, if there is one.
    void askWhatToExport(const QString& figure);

private:
    void addFileMenu();
    void addViewMenu(Rail& rail);
    void addPreferences();
    void addPresentMenu(Rail& rail);
    void addHelpMenu();
    /// It is disabled while no data set is open.
    QAction* needingData(QAction* action);

    void askWhatToOpen(const QString& title, const QString& filter);
    void showRecent(QMenu& menu);
    ExportDialog& preparedExport(const QString& figure);
    void copyCommand();
    void showShortcuts();

    MainWindow& m_window;
    QMenu* m_file;
    QMenu* m_view;
    QMenu* m_go;
    QMenu* m_present;
    QList<QAction*> m_waysToOpen;
    QAction* m_exporting = nullptr;
    /// These two are null until they are first needed.
    ExportDialog* m_exportDialog = nullptr;
    QDialog* m_playlistDialog = nullptr;
    /// The last few, for the diagnostics.
    QStringList m_failures;
};

} // namespace solarflow
