#include "ui/train/RunTable.h"

#include "ui/Wording.h"

#include <QHeaderView>

namespace solarflow {

QString runName(const RunStatus& run)
{
    return QString::fromStdString(run.folder.path().filename());
}

RunTable::RunTable()
{
    setAccessibleName(tr("Runs"));
    setHeaderLabels(
        {tr("Run"), tr("Method"), tr("State"), tr("Step"), tr("Best MAE"), tr("Time left")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setMinimumSectionSize(8 * fontMetrics().height());
    setFixedHeight(9 * fontMetrics().height());
    connect(this, &QTreeWidget::currentItemChanged, this, &RunTable::runSelected);
}

void RunTable::showRuns(const RunStatuses& runs)
{
    const auto selected = selectedRun();
    const QSignalBlocker blocker(this);
    m_runs = runs;
    while (topLevelItemCount() > std::ssize(runs))
        delete takeTopLevelItem(0);
    for (int row = 0; row < std::ssize(runs); ++row) {
        QTreeWidgetItem* item =
            row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const RunStatus& run = *runs[row];
        const RunEvent now = run.events.empty() ? RunEvent() : run.events.back();
        const QStringList cells{
            runName(run),
            QString::fromStdString(run.plan.method),
            translated(run.stateName()),
            tr("%1 of %2").arg(QLocale().toString(now.step), QLocale().toString(now.totalSteps)),
            numberText(run.bestMae().value_or(missing), run.bestMae().value_or(1)),
            run.secondsLeft() ? durationText(*run.secondsLeft()) : QString()};
        for (int column = 0; column < cells.size(); ++column)
            item->setText(column, cells[column]);
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
    }
    selectRun(selected ? QString::fromStdString(selected->folder.path()) : QString());
}

void RunTable::selectRun(const QString& path)
{
    const auto found = std::ranges::find(
        m_runs, path.toStdString(), [](const auto& run) { return run->folder.path().string(); });
    QTreeWidgetItem* item = topLevelItem(found == m_runs.end() ? 0 : int(found - m_runs.begin()));
    if (item != currentItem())
        setCurrentItem(item);
}

std::shared_ptr<const RunStatus> RunTable::selectedRun() const
{
    const int row = currentIndex().row();
    return row >= 0 && row < std::ssize(m_runs) ? m_runs[row] : nullptr;
}

} // namespace solarflow
