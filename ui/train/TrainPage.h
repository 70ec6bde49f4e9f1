#pragma once

#include "ui/state/Jobs.h"
#include "ui/state/Selection.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPlainTextEdit;
class QPushButton;

namespace solarflow {

class Banner;
class NewRunPanel;
class RunPlots;
class RunPreview;
class RunTable;

/// Can I make a better model, and how is it going?
class TrainPage : public QWidget
{
    Q_OBJECT

public:
    explicit TrainPage(const Selection& selection);

signals:
    /// The user wants to see this run's best model in Explore.
    void modelRequested(const QString& run);

private:
    QLayout* makeCommands();
    QMenu* studyMenu();
    QLayout* makeDetails();
    void showRuns();
    void showSelected();
    void showLog(const RunStatus& run);
    void confirmDiscard();

    Jobs m_jobs{this};
    NewRunPanel* m_newRun;
    Banner* m_banner;
    QLabel* m_empty;
    RunTable* m_table;
    QWidget* m_details;
    QLabel* m_cause;
    RunPlots* m_plots;
    RunPreview* m_preview;
    QPlainTextEdit* m_log;
    QPushButton* m_open = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_resume = nullptr;
    QPushButton* m_discard = nullptr;
};

} // namespace solarflow
