#include "ui/analyse/AnalysisTabs.h"

#include "ui/Wording.h"
#include "ui/analyse/ExamplesView.h"
#include "ui/analyse/GroundView.h"
#include "ui/analyse/PlotViews.h"
#include "ui/analyse/ScoresView.h"
#include "ui/analyse/SiteViews.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Tabs.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace solarflow {

AnalysisTabs::AnalysisTabs()
    : m_tabs(new QTabBar), m_stack(new QStackedWidget), m_absence(quietLabel()),
      m_notes(quietLabel({}, 0.85))
{
    fillWith(this, QPalette::Base);
    m_absence->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(m_absence);
    addView(tr("Scores"), new ScoresView);
    addView(tr("Complexity"), new ComplexityView);
    addView(tr("Stations"), new StationsView);
    addView(tr("Conditions"), new ConditionsView);
    addView(tr("Errors"), new ErrorsView);
    addView(tr("Examples"), new ExamplesView);
    addView(tr("Ground"), new GroundView);
    m_tabs->setAccessibleName(tr("Analyses"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_notes->setWordWrap(true);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(m_stack, 1);
    layout->addSpacing(4);
    layout->addWidget(m_notes);
    setFocusProxy(m_tabs);
    connect(m_tabs, &QTabBar::currentChanged, this, &AnalysisTabs::refresh);
    connect(&m_task, &BackgroundTask::failed, this, &AnalysisTabs::failed);
}

void AnalysisTabs::addView(const QString& title, AnalysisView* view)
{
    view->layout()->setContentsMargins(0, 10, 2, 0);
    m_stack->addWidget(scrolling(view, QPalette::Base));
    setTabShown(*m_tabs, m_tabs->addTab(title), view->appliesTo({}));
    m_views << view;
    connect(view, &AnalysisView::sceneChosen, this, &AnalysisTabs::sceneChosen);
    connect(view, &AnalysisView::siteChosen, this, &AnalysisTabs::siteChosen);
    connect(view, &AnalysisView::failed, this, &AnalysisTabs::failed);
}

AnalysisView& AnalysisTabs::currentView() const
{
    return *m_views[m_tabs->currentIndex()];
}

void AnalysisTabs::showResults(std::shared_ptr<const Results> results, const QString& absence)
{
    m_results = std::move(results);
    m_absence->setText(absence);
    for (int tab = 0; m_results && tab < m_views.size(); ++tab)
        setTabShown(*m_tabs, tab, m_views[tab]->appliesTo(*m_results));
    if (m_results && !m_tabs->isTabVisible(m_tabs->currentIndex()))
        m_tabs->setCurrentIndex(0);
    refresh();
}

void AnalysisTabs::setSite(std::optional<int> site)
{
    m_site = site;
    refresh();
}

QString AnalysisTabs::notesOf(const Results& results, std::optional<int> site)
{
    const QLocale locale;
    const QString count =
        results.scenes.size() == results.total
            ? locale.toString(results.total)
            : tr("%1 of %2")
                  .arg(locale.toString(results.scenes.size()), locale.toString(results.total));
    QStringList notes{
        tr("%1 · %2 · samples: %3 · seed %4.")
            .arg(results.split ? tr("%1 split").arg(translated(splitName(*results.split)))
                               : tr("All splits"),
                 site ? QString::fromStdString(results.data->description().sites[*site].name)
                      : tr("all sites"),
                 count, QString::number(results.seed))};
    for (const Text& note : results.notes())
        notes << translated(note);
    return notes.join(' ');
}

void AnalysisTabs::refresh()
{
    const auto showAbsence = [this] {
        m_stack->setCurrentWidget(m_absence);
        m_notes->clear();
    };
    if (!m_results) {
        m_task.cancel();
        showAbsence();
        return;
    }
    // The view comes to the front only once it is up to date.
    m_task.start([=, this, all = m_results, site = m_site, index = m_tabs->currentIndex(),
                  view = &currentView()](const BackgroundTask::Request& request) {
        const bool showsAll = !site || view->showsAllSites();
        const AnalysisView::Subject subject{showsAll ? *all : all->atSite(*site), site};
        if (subject.results.scenes.empty()) {
            request.post([=, this] {
                m_absence->setText(tr("No sample of this site has been scored."));
                showAbsence();
            });
            return;
        }
        request.post([=, this, show = view->prepare(subject),
                      notes = notesOf(subject.results, showsAll ? std::nullopt : site)] {
            show();
            setFigureNotes(*view, notes);
            m_notes->setText(notes);
            m_stack->setCurrentIndex(index + 1);
            emit shown();
        });
    });
}

} // namespace solarflow
