#include "ui/train/TrainPage.h"

#include "training/Study.h"
#include "ui/Wording.h"
#include "ui/train/NewRunPanel.h"
#include "ui/train/RunPlots.h"
#include "ui/train/RunPreview.h"
#include "ui/train/RunTable.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace solarflow {
namespace {

constexpr qsizetype mostLogLines = 200;

} // namespace

TrainPage::TrainPage(const Selection& selection)
    : m_newRun(new NewRunPanel(selection, m_jobs)), m_banner(new Banner),
      m_empty(quietLabel(
          tr("No runs yet. Start one on the left, or follow a folder that a cluster is writing.\n"
             "A run goes on after this window is closed."))),
      m_table(new RunTable), m_details(new QWidget), m_cause(plainLabel()), m_plots(new RunPlots),
      m_preview(new RunPreview), m_log(new QPlainTextEdit)
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_details->setLayout(makeDetails());
    auto* content = new QWidget;
    auto* runs = new QVBoxLayout(content);
    runs->setContentsMargins(16, 10, 16, 10);
    runs->setSpacing(10);
    runs->addLayout(makeCommands());
    runs->addWidget(m_empty, 1);
    runs->addWidget(m_details, 1);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_newRun);
    layout->addWidget(rule(Qt::Vertical));
    layout->addWidget(canvasUnder(m_banner, content), 1);

    connect(&m_jobs, &Jobs::changed, this, &TrainPage::showRuns);
    connect(&m_jobs, &Jobs::added, m_table, &RunTable::selectRun);
    connect(&m_jobs, &Jobs::added, m_banner, &QWidget::hide);
    connect(&m_jobs, &Jobs::failed, m_banner, &Banner::showFailure);
    connect(m_newRun, &NewRunPanel::failed, m_banner, &Banner::showFailure);
    connect(m_newRun, &NewRunPanel::noticed, m_banner, &Banner::showNotice);
    connect(m_table, &RunTable::runSelected, this, &TrainPage::showSelected);
    connect(m_preview, &RunPreview::unitsChanged, this, &TrainPage::showSelected);
    showRuns();
}

QLayout* TrainPage::makeCommands()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(plainLabel(tr("Runs"), 1.45, QFont::DemiBold), 1);
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_open = add(tr("Open in E&xplore"), [this] {
        emit modelRequested(QString::fromStdString(m_table->selectedRun()->folder.path()));
    });
    m_stop = add(tr("Stop and &keep"), [this] { m_jobs.stop(m_table->selectedRun()->folder); });
    m_resume = add(tr("Res&ume"), [this] {
        m_resume->setEnabled(false);
        m_jobs.resume(m_table->selectedRun()->folder, m_newRun->device());
    });
    m_discard = add(tr("D&iscard…"), [this] { confirmDiscard(); });
    row->addSpacing(12);
    add(tr("Follo&w a folder…"), [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Follow a run"));
            !path.isEmpty())
            m_jobs.follow(RunFolder(path.toStdString()));
    });
    auto* studies = new QPushButton(tr("Stud&y"));
    studies->setToolTip(tr("Train and compare several methods on the open data set."));
    studies->setMenu(studyMenu());
    row->addWidget(studies);
    connect(&m_jobs, &Jobs::failed, this, &TrainPage::showSelected);
    return row;
}

QMenu* TrainPage::studyMenu()
{
    auto* menu = new QMenu(this);
    for (const std::string& name : Study::shippedNames())
        menu->addAction(name.c_str(), this, [=, this] { m_newRun->startStudy(name.c_str()); });
    menu->addSeparator();
    menu->addAction(tr("From a file…"), this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Run a study"), {}, tr("Studies (*.toml)"));
            !path.isEmpty())
            m_newRun->startStudy(path);
    });
    return menu;
}

QLayout* TrainPage::makeDetails()
{
    m_cause->setWordWrap(true);
    m_cause->setForegroundRole(QPalette::BrightText);
    m_cause->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_log->setReadOnly(true);
    m_log->setAccessibleName(tr("Log"));
    auto* log = new QVBoxLayout;
    log->setSpacing(6);
    log->addWidget(plainLabel(tr("Log"), 1, QFont::DemiBold));
    log->addWidget(m_log);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(20);
    bottom->addWidget(m_preview, 2);
    bottom->addLayout(log, 1);

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(m_table);
    layout->addWidget(m_cause);
    layout->addWidget(m_plots, 4);
    layout->addLayout(bottom, 5);
    return layout;
}

void TrainPage::showRuns()
{
    m_table->showRuns(m_jobs.runs());
    showSelected();
}

void TrainPage::showSelected()
{
    using State = RunStatus::State;
    const auto run = m_table->selectedRun();
    m_empty->setVisible(!run);
    m_details->setVisible(run != nullptr);
    m_open->setEnabled(run && run->hasModel);
    m_stop->setEnabled(run && run->isActive());
    m_resume->setEnabled(run && !run->isActive() && run->state != State::Finished);
    m_discard->setEnabled(run && !run->isActive());
    if (!run)
        return;

    const RunEvent* failure =
        run->state == State::Failed ? run->latest(RunEvent::Kind::Failure) : nullptr;
    m_cause->setText(failure ? QString::fromStdString(failure->message)
                             : tr("The run ended without a word: it was killed, or its machine "
                                  "went down. It can resume from its last checkpoint."));
    m_cause->setVisible(failure || run->state == State::Interrupted);
    m_plots->showRuns(*run, m_jobs.runs(), m_preview->units());
    setFigureNotes(*m_plots, m_preview->isSimulated()
                                 ? tr("The selected run learns from simulated data.")
                                 : "");
    m_preview->showRun(*run);
    showLog(*run);
}

void TrainPage::showLog(const RunStatus& run)
{
    QStringList lines;
    for (auto event = run.events.rbegin();
         event != run.events.rend() && lines.size() < mostLogLines; ++event)
        if (event->kind != RunEvent::Kind::Loss)
            lines.prepend(translated(event->description()));
    lines.prepend(QString::fromStdString(run.folder.path()));
    if (const QString text = lines.join('\n'); text != m_log->toPlainText()) {
        m_log->setPlainText(text);
        m_log->moveCursor(QTextCursor::End);
    }
}

void TrainPage::confirmDiscard()
{
    const RunFolder folder = m_table->selectedRun()->folder;
    auto* question =
        new QMessageBox(QMessageBox::Warning, tr("Discard the run"),
                        tr("Delete %1, with its model and checkpoints? This cannot be undone.")
                            .arg(QString::fromStdString(folder.path())),
                        QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->addButton(tr("Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked,
            this, [=, this] { m_jobs.discard(folder); });
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

} // namespace solarflow
