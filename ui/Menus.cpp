#include "ui/Menus.h"

#include "field/Version.h"
#include "ui/Language.h"
#include "ui/MainWindow.h"
#include "ui/Preferences.h"
#include "ui/Theme.h"
#include "ui/data/DataPage.h"
#include "ui/explore/ExplorePage.h"
#include "ui/help/Diagnostics.h"
#include "ui/help/ShortcutSheet.h"
#include "ui/present/PresentPage.h"
#include "ui/publish/ExportDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Options.h"
#include "ui/widgets/Rail.h"
#include "ui/workspace/PlaylistDialog.h"
#include "ui/workspace/RangesDialog.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace solarflow {
namespace {

constexpr int mostFailures = 10;

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

/// A submenu that chooses one of a preference's values, given with their names.
void addPreference(QMenu& menu, const QString& key,
                   const QList<std::pair<QString, QString>>& values,
                   const std::function<void(const QString&)>& apply)
{
    auto* group = new QActionGroup(&menu);
    const QString chosen = preference(key);
    for (const auto& [value, name] : values) {
        QAction* action = group->addAction(menu.addAction(name, [=] {
            setPreference(key, value);
            apply(value);
        }));
        action->setCheckable(true);
        action->setChecked(value == chosen);
    }
}

} // namespace

Menus::Menus(MainWindow& window, Rail& rail)
    : QObject(&window), m_window(window), m_file(window.menuBar()->addMenu(tr("&File"))),
      m_view(window.menuBar()->addMenu(tr("&View"))), m_go(window.menuBar()->addMenu(tr("&Go"))),
      m_present(window.menuBar()->addMenu(tr("&Present")))
{
    addFileMenu();
    addViewMenu(rail);
    addPresentMenu(rail);
    addHelpMenu();
    rail.addCommand(m_exporting);
    rail.addCommand(m_waysToOpen.first());
    connect(&window, &MainWindow::failed, this, [this](const QString& message) {
        m_failures = m_failures.last(std::min<qsizetype>(m_failures.size(), mostFailures - 1));
        m_failures << message;
    });
}

QAction* Menus::needingData(QAction* action)
{
    action->setEnabled(false);
    connect(&m_window.selection(), &Selection::dataChanged, action,
            [action] { action->setEnabled(true); });
    return action;
}

void Menus::addFileMenu()
{
    const auto shifted = Qt::CTRL | Qt::SHIFT;
    QAction* folder = m_file->addAction(
        themedIcon("open"), tr("&Open folder…"), Qt::CTRL | Qt::Key_O, this, [this] {
            const QString path = QFileDialog::getExistingDirectory(
                &m_window, tr("Open a data set, a run or raw files"));
            if (!path.isEmpty())
                m_window.open({path});
        });
    folder->setIconText(tr("Open"));
    m_file->addAction(tr("Open &model…"), shifted | Qt::Key_O, this, [this] {
        askWhatToOpen(tr("Open a model"), tr("Models (*.safetensors *.pt *.pth)"));
    });
    m_file->addAction(tr("Open &workspace…"), this, [this] {
        askWhatToOpen(tr("Open a workspace"), tr("Workspaces (*.solarflow)"));
    });
    QMenu* recent = m_file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [=, this] { showRecent(*recent); });
    QAction* import = m_file->addAction(tr("&Import files…"), Qt::CTRL | Qt::Key_I, this, [this] {
        m_window.showPage("data");
        static_cast<DataPage&>(m_window.page("data")).openAssistant();
    });
    QAction* demo = m_file->addAction(tr("Open the &demo"), this, [this] { m_window.open({}); });
    m_waysToOpen = {folder, import, demo};

    m_file->addSeparator();
    WorkspaceKeeper* keeper = &m_window.keeper();
    m_file->addAction(tr("&Save workspace"), Qt::CTRL | Qt::Key_S, keeper, &WorkspaceKeeper::save);
    m_file->addAction(tr("Save workspace &as…"), shifted | Qt::Key_S, keeper,
                      &WorkspaceKeeper::saveAs);
    m_file->addSeparator();
    m_exporting = needingData(m_file->addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, this,
                                                [this] { askWhatToExport({}); }));
    m_exporting->setIcon(themedIcon("save"));
    m_exporting->setIconText(tr("Export"));
    needingData(m_file->addAction(tr("&Copy the command"), shifted | Qt::Key_C, this, [this] {
        preparedExport({});
        copyCommand();
    }));
    m_file->addSeparator();
    m_file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close);
}

void Menus::addViewMenu(Rail& rail)
{
    auto* pages = new QActionGroup(this);
    const QStringList names = viewOption("page").choices;
    for (const QString& title :
         {tr("Explore"), tr("Compare"), tr("Analyse"), tr("Train"), tr("Data")}) {
        const auto index = int(pages->actions().size());
        QAction* action = m_view->addAction(themedIcon(names[index]), title,
                                            Qt::CTRL | Qt::Key(Qt::Key_1 + index), this,
                                            [=, this] { m_window.showPage(names[index]); });
        action->setCheckable(true);
        rail.addPage(pages->addAction(action));
    }
    followOption(m_window.selection(), "page", this, [=](const QString& name) {
        if (QAction* action = pages->actions().value(choiceIndex("page", name)))
            action->setChecked(true);
    });
    m_view->addSeparator();
}

void Menus::addCommandsOf(ExplorePage& page)
{
    page.fillMenus(*m_view, *m_go);
    m_view->addSeparator();
    needingData(m_view->addAction(tr("Colour &ranges…"), Qt::CTRL | Qt::Key_R, this, [this] {
        openOnce(new RangesDialog(m_window.selection(), &m_window));
    }));
    addPreferences();
}

void Menus::addPreferences()
{
    const QList<std::pair<QString, QString>> system{{"system", tr("As the system")}};
    addPreference(*m_view->addMenu(tr("&Theme")), "theme",
                  system + decltype(system){{"light", tr("Light")}, {"dark", tr("Dark")}},
                  [](const QString& name) { applyTheme(colourSchemes()[name]); });
    addPreference(*m_view->addMenu(tr("&Language")), "language", system + languages(),
                  [this](const QString&) {
                      m_window.banner().showNotice(tr("The language changes at the next start."));
                      m_window.banner().offerRemedy(tr("Start again now"),
                                                    [this] { emit m_window.restartRequested(); });
                  });
}

void Menus::addPresentMenu(Rail& rail)
{
    const auto presenter = [this]() -> PresentPage& {
        m_window.showPage("present");
        return static_cast<PresentPage&>(m_window.page("present"));
    };
    QAction* scene =
        needingData(m_present->addAction(themedIcon("present"), tr("Present this &scene"),
                                         Qt::Key_F5, this, [=] { presenter().beginScene(); }));
    scene->setIconText(tr("Present"));
    rail.addCommand(scene);
    QAction* all = m_present->addAction(tr("Present the &playlist"), Qt::SHIFT | Qt::Key_F5, this,
                                        [=] { presenter().beginPlaylist(); });
    all->setEnabled(false);
    Playlist& playlist = m_window.playlist();
    connect(&playlist, &Playlist::changed, all,
            [all, &playlist] { all->setEnabled(!playlist.bookmarks().isEmpty()); });
    m_present->addSeparator();
    QAction* add = needingData(m_present->addAction(
        tr("&Bookmark this scene"), Qt::CTRL | Qt::Key_D, this, [&playlist, this] {
            playlist.addSelection();
            m_window.banner().showBriefly(
                tr("Bookmarked %1.").arg(playlist.bookmarks().last().title));
        }));
    m_present->addAction(
        tr("&Edit the playlist…"), Qt::CTRL | Qt::Key_B, this, [=, this, &playlist] {
            if (!m_playlistDialog)
                m_playlistDialog = new PlaylistDialog(playlist, add, all, &m_window);
            m_playlistDialog->show();
            m_playlistDialog->activateWindow();
        });
}

void Menus::addHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keyboard shortcuts"), Qt::Key_F1, this, &Menus::showShortcuts);
    menu->addAction(tr("&Diagnostics"), this, [this] {
        openOnce(new Diagnostics(m_window.selection(), m_window.device(), m_failures, &m_window));
    });
    menu->addAction(tr("&About SolarFlow"), this, [this] {
        QMessageBox::about(
            &m_window, tr("About SolarFlow"),
            tr("%1 downscales surface solar radiation.\n\n"
               "It is free software under the GNU General Public License, version 3 or "
               "later, and comes with no warranty.\n\n"
               "Coastlines and borders: Natural Earth. Colour maps: Fabio Crameri. The German and "
               "Chinese texts are model-translated.")
                .arg(QString::fromStdString(productVersion())));
    });
}

void Menus::askWhatToOpen(const QString& title, const QString& filter)
{
    if (const QString path = QFileDialog::getOpenFileName(&m_window, title, {}, filter);
        !path.isEmpty())
        m_window.open({path});
}

void Menus::showRecent(QMenu& menu)
{
    menu.clear();
    WorkspaceKeeper& keeper = m_window.keeper();
    for (const QString& path : keeper.recent())
        menu.addAction(QString(path).replace('&', "&&"), this,
                       [=, this] { m_window.open({path}); });
    menu.addSeparator();
    menu.addAction(tr("Clear the list"), &keeper, &WorkspaceKeeper::clearRecent)
        ->setEnabled(!keeper.recent().isEmpty());
}

ExportDialog& Menus::preparedExport(const QString& figure)
{
    const Selection& selection = m_window.selection();
    if (!m_exportDialog) {
        m_exportDialog = new ExportDialog(selection, m_window);
        connect(m_exportDialog, &ExportDialog::chosen, &m_window.publisher(), &Publisher::publish);
        connect(m_exportDialog, &ExportDialog::commandRequested, this, &Menus::copyCommand);
    }
    m_exportDialog->prepare(figure, m_window.playlist().noteFor(
                                        DeckRequest(selection, selection.option("slide")).scenes));
    return *m_exportDialog;
}

void Menus::askWhatToExport(const QString& figure)
{
    if (m_exporting->isEnabled())
        preparedExport(figure).open();
}

void Menus::copyCommand()
{
    if (!m_exportDialog->hasCommand()) {
        m_window.banner().showNotice(
            tr("The Train page's figures can only be exported from the window."));
        return;
    }
    View view = m_window.selection().view();
    // Such as a rival that is no longer compared, in whose place the default is shown.
    view.options.removeIf([this](const std::pair<const QString&, QString&>& option) {
        const auto offered = offeredValues(m_window, option.first);
        return offered && !offered->contains(option.second);
    });
    const QString command = m_exportDialog->output().command(view);
    QApplication::clipboard()->setText(command);
    m_window.banner().showNotice(tr("Copied: %1").arg(command));
}

void Menus::showShortcuts()
{
    const auto group = [](const QMenu* menu) {
        return ShortcutSheet::Group{menu->title(), menu->actions()};
    };
    openOnce(new ShortcutSheet({{group(m_file), group(m_go), group(m_present)},
                                {group(m_view)},
                                {{tr("While presenting"), m_window.page("present").actions()}}},
                               &m_window));
}

} // namespace solarflow
