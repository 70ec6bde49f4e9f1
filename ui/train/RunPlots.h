#pragma once

#include "ui/state/Jobs.h"

#include <QWidget>

namespace solarflow {

class Plot;

/// Loss, validation MAE and the latest MAE by level, for one run over the three newest others.
class RunPlots : public QWidget
{
    Q_OBJECT

public:
    RunPlots();

    void showRuns(const RunStatus& selected, const RunStatuses& all, const QString& units);

private:
    Plot* m_loss;
    Plot* m_validation;
    Plot* m_levels;
};

} // namespace solarflow
