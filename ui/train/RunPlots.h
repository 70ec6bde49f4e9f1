#pragma once

#include "ui/state/Jobs.h"

#include <QWidget>

namespace solarflow {

class LinePlot;

/// Loss, validation MAE and the latest MAE by level, for one run over the three newest others.
class RunPlots : public QWidget
{
    Q_OBJECT

public:
    RunPlots();

    void showRuns(const RunStatus& selected, const RunStatuses& all, const QString& units);

private:
    LinePlot* m_loss;
    LinePlot* m_validation;
    LinePlot* m_levels;
};

} // namespace solarflow
