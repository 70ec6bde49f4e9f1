#pragma once

#include "ui/state/Scene.h"
#include "ui/state/Selection.h"

#include <QTimer>
#include <QWidget>

class QSlider;

namespace solarflow {

class Filmstrip;

/// Moves through a trajectory: the filmstrip, a slider, and play. Its actions() have the keys.
class StepBar : public QWidget
{
    Q_OBJECT

public:
    explicit StepBar(Selection& selection);

    void showSteps(const Prediction& prediction);

private:
    int currentStep() const { return std::min(m_selection.step(), m_count - 1); }
    /// As the user's choice, which ends playing.
    void goTo(int step);
    void select(int step);
    void setPlaying(bool playing);
    void advance();

    Selection& m_selection;
    Filmstrip* m_filmstrip;
    QSlider* m_slider;
    QAction* m_play = nullptr;
    QTimer m_clock;
    int m_count = 0;
    int m_computed = 0;
};

} // namespace solarflow
