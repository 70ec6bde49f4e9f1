#include "ui/present/PresentPage.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/maps/LinkedMaps.h"
#include "ui/maps/SolidView.h"
#include "ui/present/Slide.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Options.h"
#include "ui/workspace/Playlist.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QToolButton>

namespace solarflow {

PresentPage::PresentPage(Selection& selection, Playlist& playlist, const std::string& device,
                         QAction* exporting)
    : m_selection(selection), m_playlist(playlist), m_slide(new Slide(this)),
      m_blank(new QWidget(this)), m_controls(new QWidget(this)), m_models(device)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Presentation"));
    m_blank->setPalette(QPalette(Qt::black));
    fillWith(m_blank, QPalette::Window);
    m_blank->hide();
    const QList<QAction*> steps = addSteps();
    const QList<QAction*> looks = addLooks();
    addOtherKeys();
    addAction(exporting);
    QAction* leave = addAction(tr("End"), Qt::Key_Escape, this, &PresentPage::leaveRequested);
    makeControls({steps, looks, {exporting, leave}});

    m_clock.setInterval(800);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        if (!m_deck.empty())
            goTo(position() + 1);
        setPlaying(m_deck.empty() || position() + 1 < std::ssize(m_deck));
    });
    connect(&m_task, &BackgroundTask::failed, this, &PresentPage::failed);
    connect(m_slide, &Slide::failed, this, &PresentPage::failed);
    connect(this, &PresentPage::failed, m_slide, &Slide::showMessage);
    connect(&m_slide->maps(), &LinkedMaps::zoomed, this, [this](const QList<double>& zoom) {
        m_selection.setOption("zoom", numbersText(zoom));
    });
    connect(&m_slide->solid(), &SolidView::turned, this, [this](QPointF turn) {
        m_selection.setOption("turn", numbersText({std::round(turn.x()), std::round(turn.y())}));
    });
    connect(&selection, &Selection::dataChanged, this, &PresentPage::dropDeck);
    // Queued, since a bookmark changes many things one after another.
    connect(&selection, &Selection::changed, this, &PresentPage::request, Qt::QueuedConnection);
    connect(&playlist, &Playlist::arrived, this, &PresentPage::request, Qt::QueuedConnection);
}

void PresentPage::beginScene()
{
    m_selection.setStep(0);
}

void PresentPage::beginPlaylist()
{
    if (m_playlist.goTo(0))
        m_beginsAtStart = true;
}

QList<QAction*> PresentPage::addSteps()
{
    const auto add = [this](const QString& icon, const QString& text, int way,
                            const QList<QKeySequence>& keys) {
        QAction* action = addAction(themedIcon(icon), text, this, [=, this] { advance(way); });
        action->setShortcuts(keys);
        return action;
    };
    QAction* back =
        add("previous", tr("Back"), -1, {Qt::Key_Left, Qt::Key_PageUp, Qt::Key_Backspace});
    QAction* forward =
        add("next", tr("Forward"), 1, {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Space});
    m_play = addAction(themedIcon("play"), tr("Play"), Qt::Key_P, this, [this] {
        if (!m_clock.isActive() && position() + 1 == std::ssize(m_deck))
            goTo(0);
        setPlaying(!m_clock.isActive());
    });
    addAction(tr("First step"), Qt::Key_Home, this, [this] { goTo(0); });
    addAction(tr("Last step"), Qt::Key_End, this, [this] { goTo(int(m_deck.size())); });
    addAction(tr("Previous bookmark"), Qt::Key_Up, this, [this] { goToBookmark(-1, true); });
    addAction(tr("Next bookmark"), Qt::Key_Down, this, [this] { goToBookmark(1, true); });
    return {back, m_play, forward};
}

QList<QAction*> PresentPage::addLooks()
{
    auto* looks = new QActionGroup(this);
    const QStringList values = viewOption("slide").choices;
    for (const QString& name : slideNames()) {
        const auto index = int(looks->actions().size());
        looks
            ->addAction(addAction(
                name, Qt::Key(Qt::Key_1 + index), this,
                [=, this] { m_selection.setOption("slide", index > 0 ? values[index] : ""); }))
            ->setCheckable(true);
    }
    followOption(m_selection, "slide", this, [=](const QString& value) {
        looks->actions()[choiceIndex("slide", value)]->setChecked(true);
    });
    return looks->actions();
}

void PresentPage::addOtherKeys()
{
    addAction(tr("Show the reference or the baseline"), Qt::Key_R, this, [this] {
        m_selection.setOption("beside",
                              m_selection.option("beside") == "reference" ? "" : "reference");
    });
    const auto turn = [this](const QString& text, Qt::Key key, QPointF degrees) {
        addAction(text, Qt::SHIFT | key, this, [=, this] { m_slide->solid().turnBy(degrees); });
    };
    turn(tr("Turn left"), Qt::Key_Left, {10, 0});
    turn(tr("Turn right"), Qt::Key_Right, {-10, 0});
    turn(tr("Look from higher up"), Qt::Key_Up, {0, 5});
    turn(tr("Look from lower down"), Qt::Key_Down, {0, -5});
    addAction(tr("Blank the screen"), this, [this] {
        m_blank->setVisible(m_blank->isHidden());
    })->setShortcuts({Qt::Key_B, Qt::Key_Period});
}

void PresentPage::makeControls(const QList<QList<QAction*>>& groups)
{
    fillWith(m_controls, QPalette::AlternateBase);
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(2);
    for (const QList<QAction*>& group : groups) {
        if (row->count() > 0)
            row->addSpacing(18);
        for (QAction* action : group) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            row->addWidget(button);
        }
    }
    m_hiding.setInterval(2500);
    connect(&m_hiding, &QTimer::timeout, this, [this] {
        if (m_controls->underMouse())
            return;
        m_hiding.stop();
        m_controls->hide();
        setCursor(Qt::BlankCursor);
    });
    for (QWidget* part : m_slide->findChildren<QWidget*>() + QWidgetList{m_slide}) {
        part->setMouseTracking(true);
        part->installEventFilter(this);
    }
}

void PresentPage::showControls()
{
    unsetCursor();
    m_controls->adjustSize();
    m_controls->move(0, height() - m_controls->height());
    m_controls->show();
    m_hiding.start();
}

bool PresentPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseMove)
        showControls();
    return false;
}

void PresentPage::showEvent(QShowEvent* /*event*/)
{
    m_blank->hide();
    showControls();
    request();
}

void PresentPage::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
    dropDeck();
    m_slide->showMessage(tr("Computing…"));
}

void PresentPage::dropDeck()
{
    m_task.cancel();
    m_request.reset();
    m_deck.clear();
}

void PresentPage::resizeEvent(QResizeEvent* /*event*/)
{
    m_slide->setGeometry(rect());
    m_blank->setGeometry(rect());
    m_controls->move(0, height() - m_controls->height());
}

void PresentPage::request()
{
    if (!isVisible() || !m_selection.data() || m_selection.model() < 0 || m_playlist.isOnItsWay())
        return;
    const DeckRequest wanted(m_selection, m_selection.option("slide"));
    if (std::exchange(m_request, wanted) == wanted) {
        refresh();
        return;
    }
    m_deck.clear();
    m_task.start([=, this](const BackgroundTask::Request& request) {
        // The last slide stays up, unless the wait is long enough to be noticed.
        const Progress progress =
            request.progress([this, began = QDeadlineTimer(500)](const QString& activity,
                                                                 size_t done, size_t total) {
                if (began.hasExpired())
                    m_slide->showMessage(tr("%1: %2 of %3").arg(activity).arg(done).arg(total));
            });
        request.post([this, deck = makeDeck(wanted, m_models, progress)] {
            m_deck = deck;
            refresh();
        });
    });
}

void PresentPage::refresh()
{
    if (m_deck.empty() || m_playlist.isOnItsWay())
        return;
    if (const std::optional<bool> atStart = std::exchange(m_beginsAtStart, {}))
        goTo(*atStart ? 0 : int(m_deck.size()));
    m_slide->showContent(m_deck[position()],
                         Slide::Staging::of(m_selection, m_playlist.noteFor(m_request->scenes)));
}

int PresentPage::position() const
{
    return m_deck.empty() ? 0
                          : int(std::min(m_request->positionOf(m_selection), m_deck.size() - 1));
}

void PresentPage::goTo(int slide)
{
    if (m_deck.empty() || m_playlist.isOnItsWay())
        return;
    const int last = int(m_deck.size()) - 1;
    if (isDay())
        m_selection.setScene(m_deck[std::clamp(slide, 0, last)].scene);
    else
        m_selection.setStep(slide >= last ? Selection::lastStep : std::max(slide, 0));
}

void PresentPage::advance(int way)
{
    setPlaying(false);
    if (m_blank->isVisible())
        m_blank->hide();
    else if (const int next = position() + way; next >= 0 && next < std::ssize(m_deck))
        goTo(next);
    else if (!m_task.isBusy())
        goToBookmark(way, way > 0);
    else if (!isDay() && m_selection.step() != Selection::lastStep)
        // A click counts even while the deck is being made.
        m_selection.setStep(std::max(m_selection.step() + way, 0));
}

void PresentPage::goToBookmark(int way, bool fromStart)
{
    setPlaying(false);
    if (!m_playlist.isOnItsWay() && m_playlist.goTo(m_playlist.current() + way))
        m_beginsAtStart = fromStart;
}

void PresentPage::setPlaying(bool plays)
{
    m_play->setText(plays ? tr("Pause") : tr("Play"));
    m_play->setIcon(themedIcon(plays ? "pause" : "play"));
    if (!plays)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
}

} // namespace solarflow
