#include "ui/MainWindow.h"

#include "field/Version.h"
#include "ui/Theme.h"
#include "ui/WelcomePage.h"
#include "ui/Wording.h"
#include "ui/analyse/AnalysePage.h"
#include "ui/compare/ComparePage.h"
#include "ui/data/DataPage.h"
#include "ui/data/ImportAssistant.h"
#include "ui/explore/ExplorePage.h"
#include "ui/train/TrainPage.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Rail.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>
#include <QTabBar>

namespace solarflow {
namespace {

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(const std::string& device)
    : m_rail(new Rail), m_banner(new Banner), m_pageActions(new QActionGroup(this)),
      m_pages(new QStackedWidget)
{
    setWindowIcon(QIcon(":/icons/solarflow.svg"));
    setAcceptDrops(true);
    const QList<QAction*> waysToOpen = addFileMenu();
    m_rail->addCommand(waysToOpen.first());
    m_pages->addWidget(new WelcomePage(waysToOpen));

    auto* explore = new ExplorePage(m_selection, device);
    m_pages->addWidget(explore);
    addPage("explore", tr("Explore"), [explore] { return explore; });
    addPage("compare", tr("Compare"), [=, this] {
        auto* page = new ComparePage(m_selection, device);
        connect(page, &ComparePage::failed, this, &MainWindow::failed);
        return page;
    });
    addPage("analyse", tr("Analyse"), [=, this] {
        auto* page = new AnalysePage(m_selection, device);
        connect(page, &AnalysePage::failed, this, &MainWindow::failed);
        connect(page, &AnalysePage::sceneRequested, this, [this] { showPage("compare"); });
        return page;
    });
    addPage("train", tr("Train"), [this] {
        auto* page = new TrainPage(m_selection);
        connect(page, &TrainPage::modelRequested, this, [this](const QString& run) {
            open({run});
            showPage("explore");
        });
        return page;
    });
    addPage("data", tr("Data"), [this] {
        m_dataPage = new DataPage(m_selection, m_opener);
        connect(m_dataPage, &DataPage::failed, this, &MainWindow::failed);
        connect(m_dataPage, &DataPage::sceneRequested, this, [this] { showPage("explore"); });
        return m_dataPage;
    });
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_pageActions->actions());
    view->addSeparator();
    explore->fillMenus(*view, *menuBar()->addMenu(tr("&Go")));
    connect(explore, &ExplorePage::failed, this, &MainWindow::failed);
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About SolarFlow"), this, &MainWindow::showAbout);

    auto* content = new QVBoxLayout;
    content->addWidget(m_banner);
    content->addWidget(m_pages, 1);
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_rail);
    layout->addLayout(content, 1);

    connect(&m_opener, &Opener::progressed, m_banner, &Banner::showProgress);
    connect(&m_opener, &Opener::ended, m_banner, &Banner::showNotice);
    connect(&m_opener, &Opener::failed, m_banner, &Banner::showFailure);
    connect(&m_opener, &Opener::failed, this, &MainWindow::failed);
    connect(&m_opener, &Opener::surveyed, this,
            [this](const QStringList& paths, const auto& survey) {
                showPage("data");
                m_dataPage->openAssistant().showSurvey(paths, survey);
            });
    connect(m_banner, &Banner::cancelRequested, &m_opener, &Opener::cancel);
    connect(&m_selection, &Selection::dataChanged, this, &MainWindow::showData);
    connect(m_pageActions, &QActionGroup::triggered, this, &MainWindow::showCurrentPage);
}

MainWindow::~MainWindow()
{
    // The pages refer to the selection, so they must go before it does.
    delete centralWidget();
}

QList<QAction*> MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* folder =
        menu->addAction(themedIcon("open"), tr("&Open folder…"), QKeySequence::Open, this, [this] {
            const QString path =
                QFileDialog::getExistingDirectory(this, tr("Open a data set, a run or raw files"));
            if (!path.isEmpty())
                open({path});
        });
    folder->setIconText(tr("Open"));
    menu->addAction(tr("Open &model…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a model"), {},
                                                          tr("Models (*.safetensors *.pt *.pth)"));
        if (!path.isEmpty())
            open({path});
    });
    QAction* import = menu->addAction(tr("&Import files…"), Qt::CTRL | Qt::Key_I, this, [this] {
        showPage("data");
        m_dataPage->openAssistant();
    });
    QAction* demo = menu->addAction(tr("Open the &demo"), this, [this] { open({}); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    return {folder, import, demo};
}

void MainWindow::addPage(const QString& name, const QString& title, std::function<QWidget*()> make)
{
    QAction* action = m_pageActions->addAction(themedIcon(name), title);
    const auto number = int(m_pageActions->actions().size());
    action->setObjectName(name);
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_0 + number));
    action->setCheckable(true);
    action->setChecked(number == 1);
    m_unmadePages[action] = std::move(make);
    m_rail->addPage(action);
}

void MainWindow::open(const QStringList& paths)
{
    if (paths.isEmpty())
        m_opener.openDemo();
    else
        m_opener.open(paths);
}

QStringList MainWindow::pageNames() const
{
    QStringList names;
    for (const QAction* action : m_pageActions->actions())
        names << action->objectName();
    return names;
}

void MainWindow::showPage(const QString& name)
{
    m_pageActions->actions().at(pageNames().indexOf(name))->trigger();
}

bool MainWindow::showTab(int index)
{
    auto* tabs =
        m_pages->widget(m_pageActions->checkedAction()->data().toInt())->findChild<QTabBar*>();
    if (tabs)
        tabs->setCurrentIndex(index);
    return index == (tabs ? tabs->currentIndex() : 0);
}

bool MainWindow::isIdle() const
{
    return std::ranges::none_of(findChildren<BackgroundTask*>(), &BackgroundTask::isBusy);
}

void MainWindow::showCurrentPage()
{
    QAction* action = m_pageActions->checkedAction();
    if (const auto make = m_unmadePages.take(action))
        action->setData(m_pages->addWidget(make()));
    const int page = action->data().toInt();
    m_pages->setCurrentIndex(m_selection.data() || m_pages->widget(page) == m_dataPage ? page : 0);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::showData()
{
    const SampleSource& source = *m_selection.data();
    setWindowTitle(source.description().simulated ? dataTitle(source)
                                                  : QString::fromStdString(source.name()));
    showCurrentPage();
}

void MainWindow::showAbout()
{
    QMessageBox::about(this, tr("About SolarFlow"),
                       tr("%1 downscales surface solar radiation.\n\n"
                          "It is free software under the GNU General Public License, version 3 or "
                          "later, and comes with no warranty.\n\n"
                          "Coastlines and borders: Natural Earth. Colour maps: Fabio Crameri.")
                           .arg(QString::fromStdString(productVersion())));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!localPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // A move would have the sender delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = localPaths(*event->mimeData());
    if (m_dataPage && m_dataPage->showsAssistant())
        m_dataPage->openAssistant().addPaths(paths);
    else
        open(paths);
}

} // namespace solarflow
