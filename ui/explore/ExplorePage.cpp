#include "ui/explore/ExplorePage.h"

#include "ui/explore/Inspector.h"
#include "ui/explore/SceneBrowser.h"
#include "ui/explore/SceneHeader.h"
#include "ui/explore/SceneMaps.h"
#include "ui/explore/StepBar.h"
#include "ui/state/SceneNotes.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"

#include <QHBoxLayout>
#include <QMenu>

namespace solarflow {

ExplorePage::ExplorePage(Selection& selection, const std::string& device)
    : m_selection(selection), m_runner(selection, device, this),
      m_browser(new SceneBrowser(selection)), m_banner(new Banner), m_sceneArea(new QWidget),
      m_header(new SceneHeader), m_maps(new SceneMaps(selection)),
      m_stepBar(new StepBar(selection)), m_inspector(new Inspector(selection))
{
    auto* scene = new QVBoxLayout(m_sceneArea);
    scene->setContentsMargins(16, 10, 16, 6);
    scene->setSpacing(2);
    scene->addWidget(m_header);
    scene->addWidget(m_maps, 1);
    scene->addWidget(m_stepBar);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_browser);
    layout->addWidget(rule(Qt::Vertical));
    layout->addWidget(canvasUnder(m_banner, m_sceneArea), 1);
    layout->addWidget(rule(Qt::Vertical));
    layout->addWidget(m_inspector);
    setFocusProxy(m_maps);
    enableCommands(false);

    m_patience.setSingleShot(true);
    m_patience.setInterval(300);
    connect(&m_patience, &QTimer::timeout, this, &ExplorePage::refresh);
    connect(&m_runner, &SceneRunner::restarted, this, [this] {
        m_banner->hide();
        m_patience.start();
        refresh();
    });
    connect(&m_runner, &SceneRunner::stepAdded, this, &ExplorePage::refresh);
    connect(&m_runner, &SceneRunner::failed, this, &ExplorePage::showFailure);

    connect(m_maps, &SceneMaps::failed, this, &ExplorePage::showFailure);
    connect(m_maps, &SceneMaps::choiceChanged, this, &ExplorePage::refresh);
    connect(&selection, &Selection::stepChanged, this, &ExplorePage::refresh);
    connect(&selection, &Selection::pixelChanged, this, &ExplorePage::refresh);
}

void ExplorePage::fillMenus(QMenu& view, QMenu& go)
{
    view.addActions(m_maps->actions());
    go.addActions(m_stepBar->actions());
    go.addSeparator();
    go.addActions(m_browser->actions());
}

void ExplorePage::showEvent(QShowEvent* /*event*/)
{
    enableCommands(true);
}

void ExplorePage::hideEvent(QHideEvent* /*event*/)
{
    enableCommands(false);
}

void ExplorePage::enableCommands(bool areEnabled)
{
    for (QAction* action : m_browser->actions() + m_maps->actions() + m_stepBar->actions())
        action->setEnabled(areEnabled);
}

void ExplorePage::refresh()
{
    const Scene* scene = m_runner.scene().get();
    const Prediction& prediction = m_runner.prediction();
    m_sceneArea->setVisible(scene != nullptr);
    m_inspector->setEnabled(scene != nullptr);
    m_stepBar->showSteps(prediction);
    const int wanted = std::min(m_selection.step(), int(prediction.labels.size()) - 1);
    const int step = std::min(wanted, int(prediction.steps.size()) - 1);
    if (!scene || (step < wanted && m_patience.isActive()))
        return;
    m_patience.stop();
    m_header->showScene(*scene, {&prediction, 1});
    m_maps->showStep(*scene, prediction, step,
                     prediction.card ? tr("Computing…") : tr("This model cannot run here."));
    m_inspector->showStep(*scene, prediction, step);
    setFigureNotes(*this, SceneNotes::sentences(*scene, {&prediction, 1}));
}

void ExplorePage::showFailure(const QString& message)
{
    m_banner->showFailure(message);
    if (m_runner.prediction().hasOtherPairing && !m_runner.prediction().card)
        m_banner->offerRemedy(tr("Run it anyway"), [this] { m_selection.ignorePairing(); });
    emit failed(message);
}

} // namespace solarflow
