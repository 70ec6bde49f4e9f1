#include "ui/MainWindow.h"

#include "ui/Menus.h"
#include "ui/WelcomePage.h"
#include "ui/Wording.h"
#include "ui/analyse/AnalysePage.h"
#include "ui/compare/ComparePage.h"
#include "ui/data/DataPage.h"
#include "ui/data/ImportAssistant.h"
#include "ui/explore/ExplorePage.h"
#include "ui/present/PresentPage.h"
#include "ui/train/TrainPage.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Options.h"
#include "ui/widgets/Rail.h"
#include "ui/widgets/TabOrder.h"

#include <QDropEvent>
#include <QHBoxLayout>
#include <QMenuBar>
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

MainWindow::MainWindow(std::string device)
    : m_device(std::move(device)), m_rail(new Rail), m_banner(new Banner),
      m_stack(new QStackedWidget), m_menus(new Menus(*this, *m_rail))
{
    setWindowIcon(QIcon(":/icons/solarflow.svg"));
    setAcceptDrops(true);
    m_stack->addWidget(new WelcomePage(m_menus->waysToOpen()));

    auto* content = new QVBoxLayout;
    content->addWidget(m_banner);
    content->addWidget(m_stack, 1);
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_rail);
    layout->addLayout(content, 1);

    connectBanner();
    connect(&m_opener, &Opener::surveyed, this,
            [this](const QStringList& paths, const auto& survey) {
                showPage("data");
                m_dataPage->openAssistant().showSurvey(paths, survey);
            });
    connect(&m_selection, &Selection::dataChanged, this, &MainWindow::showData);
    followOption(m_selection, "page", this, [this](const QString&) { showCurrentPage(); });
}

MainWindow::~MainWindow()
{
    // The pages refer to the selection, so they must go before it does.
    m_publisher.cancel();
    delete centralWidget();
}

void MainWindow::connectBanner()
{
    const auto fail = [this](const QString& message) {
        m_banner->showFailure(message);
        emit failed(message);
    };
    connect(&m_opener, &Opener::progressed, m_banner, &Banner::showProgress);
    connect(&m_opener, &Opener::ended, m_banner, &Banner::showNotice);
    connect(&m_opener, &Opener::failed, this, fail);
    connect(&m_keeper, &WorkspaceKeeper::noticed, m_banner, &Banner::showBriefly);
    connect(&m_keeper, &WorkspaceKeeper::failed, this, fail);
    connect(&m_publisher, &Publisher::progressed, m_banner, &Banner::showProgress);
    connect(&m_publisher, &Publisher::saved, this,
            [this](const QString& path) { m_banner->showBriefly(tr("Saved %1.").arg(path)); });
    connect(&m_publisher, &Publisher::failed, this, fail);
    connect(m_banner, &Banner::cancelRequested, this, [this] {
        if (m_publisher.isBusy())
            m_publisher.cancel();
        else
            m_opener.cancel();
    });
}

QWidget* MainWindow::makePage(const QString& name)
{
    const auto reporting = [this]<typename Page>(Page* made) {
        connect(made, &Page::failed, this, &MainWindow::failed);
        return made;
    };
    if (name == "explore") {
        ExplorePage* made = reporting(new ExplorePage(m_selection, m_device));
        m_menus->addCommandsOf(*made);
        return made;
    }
    if (name == "compare")
        return reporting(new ComparePage(m_selection, m_device));
    if (name == "analyse") {
        AnalysePage* made = reporting(new AnalysePage(m_selection, m_device));
        connect(made, &AnalysePage::sceneRequested, this, [this] { showPage("compare"); });
        return made;
    }
    if (name == "train") {
        auto* made = new TrainPage(m_selection);
        connect(made, &TrainPage::modelRequested, this, [this](const QString& run) {
            open({run});
            showPage("explore");
        });
        return made;
    }
    if (name == "data") {
        m_dataPage = reporting(new DataPage(m_selection, m_opener));
        connect(m_dataPage, &DataPage::sceneRequested, this, [this] { showPage("explore"); });
        return m_dataPage;
    }
    PresentPage* made =
        reporting(new PresentPage(m_selection, m_playlist, m_device, m_menus->exporting()));
    connect(made, &PresentPage::leaveRequested, this, [this] { showPage(m_lastPage); });
    return made;
}

QWidget& MainWindow::page(const QString& name)
{
    if (!m_pages.contains(name)) {
        QWidget* made = m_pages[name] = makePage(name);
        m_stack->addWidget(made);
        for (Figure* figure : made->findChildren<Figure*>())
            connect(figure, &Figure::saveRequested, this,
                    [=, this] { m_menus->askWhatToExport(figure->objectName()); });
        orderTabsAsLaidOut(*centralWidget());
    }
    return *m_pages[name];
}

QWidget* MainWindow::shownPage() const
{
    return m_stack->currentWidget();
}

QString MainWindow::pageName() const
{
    const QString name = m_selection.option("page");
    return name.isEmpty() ? "explore" : name;
}

void MainWindow::open(const QStringList& paths)
{
    if (paths.isEmpty())
        m_opener.openDemo();
    else if (paths.first().endsWith(Workspace::suffix, Qt::CaseInsensitive))
        m_keeper.open(paths.first());
    else
        m_opener.open(paths);
}

void MainWindow::resume(const QString& folder, const QStringList& paths)
{
    m_keeper.resume(folder, [=, this](const Workspace& kept) {
        if (paths.isEmpty() && !kept.view.data.isEmpty())
            m_opener.openView(kept.view, kept.models);
        else
            open(paths);
    });
}

bool MainWindow::showTab(int index)
{
    auto* tabs = page(pageName()).findChild<QTabBar*>();
    if (tabs)
        tabs->setCurrentIndex(index);
    return index == (tabs ? tabs->currentIndex() : 0);
}

void MainWindow::showCurrentPage()
{
    // Explore is always there, since its commands are in the menus.
    page("explore");
    const QString name = pageName();
    QWidget* wanted = &page(name);
    const bool isPresenting = name == "present" && m_selection.data();
    if (name != "present")
        m_lastPage = name;
    // Off screen there is nothing to fill, and the size that was asked for stands.
    if (isPresenting != m_rail->isHidden() && QGuiApplication::platformName() != "offscreen")
        setWindowState(isPresenting ? windowState() | Qt::WindowFullScreen
                                    : windowState() & ~Qt::WindowFullScreen);
    if (isPresenting && !m_rail->isHidden())
        m_banner->hide();
    m_rail->setHidden(isPresenting);
    menuBar()->setHidden(isPresenting);
    m_stack->setCurrentWidget(m_selection.data() || name == "data" ? wanted : m_stack->widget(0));
    m_stack->currentWidget()->setFocus();
}

void MainWindow::showData()
{
    const SampleSource& source = *m_selection.data();
    setWindowTitle(source.description().simulated ? dataTitle(source)
                                                  : QString::fromStdString(source.name()));
    showCurrentPage();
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
