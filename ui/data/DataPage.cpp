#include "ui/data/DataPage.h"

#include "dataset/OpenDataset.h"
#include "ui/Wording.h"
#include "ui/data/Calendar.h"
#include "ui/data/DatasetViews.h"
#include "ui/data/DownloadGuide.h"
#include "ui/data/ImportAssistant.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Filters.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Options.h"
#include "ui/widgets/Tabs.h"

#include <QHBoxLayout>
#include <QStackedWidget>

namespace solarflow {

DataPage::DataPage(Selection& selection, Opener& opener)
    : m_selection(selection), m_banner(new Banner),
      m_simulated(
          new Badge(tr("Simulated scenes"), tr("These scenes come from SolarFlow's simulator."))),
      m_sites(siteFilter(selection)), m_tabs(new QTabBar), m_stack(new QStackedWidget),
      m_overview(new OverviewView), m_channels(new ChannelsView), m_dropped(new DroppedView),
      m_assistant(new ImportAssistant(opener))
{
    auto* guide = new DownloadGuide;
    for (const auto& [title, view] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Overview"), m_overview},
                                                             {tr("Channels"), m_channels},
                                                             {tr("Dropped"), m_dropped},
                                                             {tr("Import"), m_assistant},
                                                             {tr("Get data"), guide}}) {
        if (view->layout())
            view->layout()->setContentsMargins({});
        m_tabs->addTab(title);
        m_stack->addWidget(view == m_channels ? scrolling(view, QPalette::Base) : view);
    }
    m_tabs->setAccessibleName(tr("Views of the data"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(plainLabel(tr("What was read?"), 1.45, QFont::DemiBold), 1);
    heading->addWidget(m_simulated);
    heading->addWidget(m_sites);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 10, 14, 12);
    column->setSpacing(0);
    column->addLayout(heading);
    column->addSpacing(6);
    column->addWidget(m_tabs);
    column->addWidget(rule(Qt::Horizontal));
    column->addSpacing(12);
    column->addWidget(m_stack, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvasUnder(m_banner, content));
    setFocusProxy(m_tabs);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_stack->setCurrentIndex(tab);
        m_sites->setVisible(tab < Import);
    });
    connect(&m_overview->calendar(), &Calendar::sampleChosen, this, [this](size_t index) {
        m_selection.setScene(index);
        emit sceneRequested();
    });
    connect(&m_task, &BackgroundTask::failed, this, &DataPage::failed);
    connect(guide, &DownloadGuide::failed, this, &DataPage::failed);
    connect(this, &DataPage::failed, m_banner, &Banner::showFailure);
    connect(&selection, &Selection::dataChanged, this, &DataPage::showData);
    connect(&selection, &Selection::siteChanged, this, &DataPage::refresh);
    showData();
    bindOption(selection, "data-tab", m_tabs, [this] { return usualTab(); });
}

int DataPage::usualTab() const
{
    // Who looks at the demo has no data of their own yet.
    const auto& source = m_selection.data();
    return !source || isSimulatedName(source->name()) ? Download : Overview;
}

ImportAssistant& DataPage::openAssistant()
{
    m_tabs->setCurrentIndex(Import);
    return *m_assistant;
}

bool DataPage::showsAssistant() const
{
    return m_assistant->isVisible();
}

void DataPage::showData()
{
    const auto& source = m_selection.data();
    // Tabs that come and go would change it.
    const QString wanted = m_selection.option("data-tab");
    for (const Tab tab : {Overview, Channels, DroppedSamples})
        setTabShown(*m_tabs, tab, source != nullptr);
    m_tabs->setCurrentIndex(usualTab());
    m_selection.setOption("data-tab", wanted);
    if (source)
        setFigureNotes(*this, source->description().simulated ? tr("These scenes are simulated.")
                                                              : dataTitle(*source));
    m_simulated->setVisible(source && source->description().simulated);
    m_banner->hide();
    refresh();
}

void DataPage::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale)
        refresh();
}

void DataPage::refresh()
{
    m_task.cancel();
    m_isStale = !isVisible();
    if (m_isStale || !m_selection.data())
        return;
    const auto showSummary = [this](const DataSummary& summary) {
        m_overview->showSummary(summary, m_selection.data()->description());
        m_channels->showSummary(summary, m_selection.data()->description());
    };
    showSummary({});
    m_overview->calendar().setCoverage({});
    m_task.start([=, this, source = m_selection.data(),
                  site = m_selection.site()](const BackgroundTask::Request& request) {
        const std::optional<ImportReport> report = ImportReport::of(*source);
        const std::vector<Site>& sites = source->description().sites;
        std::vector<Dropped> dropped = report ? report->dropped : std::vector<Dropped>();
        std::erase_if(
            dropped, [&](const Dropped& entry) { return site && entry.tile != sites[*site].tile; });
        request.post([=, this,
                      coverage = source->description().isGeographic()
                                     ? Coverage::of(*source, site, dropped)
                                     : Coverage()] {
            m_overview->calendar().setCoverage(coverage);
            m_overview->showReport(*source, report);
            m_dropped->showDropped(dropped, source->description().sites);
            setTabShown(*m_tabs, DroppedSamples, !dropped.empty());
        });
        const Progress progress = [&](const Text&, size_t, size_t) { request.check(); };
        request.post(std::bind_front(
            showSummary, DataSummary::of(*source, site, stationsOf(*source), progress)));
    });
}

} // namespace solarflow
