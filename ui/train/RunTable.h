#pragma once

#include "ui/state/Jobs.h"

#include <QTreeWidget>

namespace solarflow {

/// What people call a run: its folder's name.
QString runName(const RunStatus& run);

/// A row for each run, of which one is selected.
class RunTable : public QTreeWidget
{
    Q_OBJECT

public:
    RunTable();

    /// The selection stays on the same run, if that is still there.
    void showRuns(const RunStatuses& runs);
    void selectRun(const QString& path);
    /// Null if there are no runs.
    std::shared_ptr<const RunStatus> selectedRun() const;

signals:
    void runSelected();

private:
    RunStatuses m_runs;
};

} // namespace solarflow
