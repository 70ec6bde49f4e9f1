#pragma once

#include "ui/state/Scene.h"

#include <QWidget>

namespace solarflow {

/// A thumbnail for each step of a trajectory, grouped by stage. Steps still to come are blank.
class Filmstrip : public QWidget
{
    Q_OBJECT

public:
    Filmstrip();

    void showSteps(const Prediction& prediction, int current);
    QRect frameOf(int step) const;

    QSize sizeHint() const override;

signals:
    void stepClicked(int step);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// The nearest; -1 if there are no steps.
    int stepAt(int x) const;

    Prediction m_prediction;
    /// For each step, how many stages have ended before it.
    std::vector<int> m_stages;
    int m_current = 0;
};

} // namespace solarflow
