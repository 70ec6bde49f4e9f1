#include "ui/explore/StepBar.h"

#include "ui/Theme.h"
#include "ui/explore/Filmstrip.h"

#include <QAction>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace solarflow {

StepBar::StepBar(Selection& selection)
    : m_selection(selection), m_filmstrip(new Filmstrip), m_slider(new QSlider(Qt::Horizontal))
{
    QAction* previous = addAction(themedIcon("previous"), tr("Previous step"), Qt::Key_Left, this,
                                  [this] { goTo(currentStep() - 1); });
    m_play = addAction(themedIcon("play"), tr("Play"), Qt::Key_Space, this,
                       [this] { setPlaying(!m_clock.isActive()); });
    QAction* next = addAction(themedIcon("next"), tr("Next step"), Qt::Key_Right, this,
                              [this] { goTo(currentStep() + 1); });
    addAction(tr("First step"), Qt::Key_Home, this, [this] { goTo(0); });
    addAction(tr("Last step"), Qt::Key_End, this, [this] { goTo(m_count - 1); });

    auto* controls = new QHBoxLayout;
    controls->setSpacing(2);
    for (QAction* action : {previous, m_play, next}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        controls->addWidget(button);
    }
    m_slider->setAccessibleName(tr("Step"));
    m_slider->setPageStep(1);
    controls->addSpacing(8);
    controls->addWidget(m_slider, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_filmstrip);
    layout->addLayout(controls);

    m_clock.setInterval(350);
    connect(&m_clock, &QTimer::timeout, this, &StepBar::advance);
    connect(m_filmstrip, &Filmstrip::stepClicked, this, &StepBar::goTo);
    connect(m_slider, &QSlider::valueChanged, this, &StepBar::goTo);
}

void StepBar::showSteps(const Prediction& prediction)
{
    m_count = int(prediction.labels.size());
    m_computed = int(prediction.steps.size());
    m_filmstrip->showSteps(prediction, currentStep());
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, std::max(m_count - 1, 0));
    m_slider->setValue(currentStep());
    if (m_count > 0)
        setVisible(m_count > 1);
}

void StepBar::goTo(int step)
{
    setPlaying(false);
    select(step);
}

void StepBar::select(int step)
{
    if (m_count > 1)
        m_selection.setStep(step >= m_count - 1 ? Selection::lastStep : std::max(step, 0));
}

void StepBar::setPlaying(bool playing)
{
    if (playing == m_clock.isActive())
        return;
    m_play->setText(playing ? tr("Pause") : tr("Play"));
    m_play->setIcon(themedIcon(playing ? "pause" : "play"));
    if (!playing) {
        m_clock.stop();
        return;
    }
    if (currentStep() == m_count - 1)
        select(0);
    m_clock.start();
}

void StepBar::advance()
{
    if (currentStep() + 1 < m_computed)
        select(currentStep() + 1);
    if (currentStep() == m_count - 1)
        setPlaying(false);
}

} // namespace solarflow
