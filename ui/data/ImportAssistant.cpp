#include "ui/data/ImportAssistant.h"

#include "dataset/import/ImportPlan.h"
#include "ui/Wording.h"
#include "ui/data/DatasetViews.h"
#include "ui/data/ImportForm.h"
#include "ui/widgets/Labels.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace solarflow {
namespace {

QString periodText(const Interval& period)
{
    const Time last = std::max(period.start, period.end - std::chrono::seconds(1));
    const QString first = dayText(period);
    return first == dayText({last, last})
               ? first
               : ImportAssistant::tr("%1 to %2").arg(first, dayText({last, last}));
}

QString roleOf(const Series& series, const ImportPlan* plan)
{
    if (!series.first().problem.isEmpty())
        return ImportAssistant::tr("Unreadable");
    if (!plan || !plan->roles || !plan->roles->uses(series))
        return "–";
    const auto is = [&](const Series& other) {
        return std::ranges::contains(series.parts, other.parts.front());
    };
    if (is(plan->roles->coarse()))
        return ImportAssistant::tr("Coarse field");
    return plan->roles->reference && is(*plan->roles->reference) ? ImportAssistant::tr("Reference")
                                                                 : ImportAssistant::tr("Condition");
}

} // namespace

ImportAssistant::ImportAssistant(Opener& opener)
    : m_opener(opener), m_form(new ImportForm), m_folder(new QLineEdit),
      m_start(new QPushButton(tr("&Import"))), m_status(plainLabel()), m_found(new SheetView),
      m_account(new Account)
{
    auto* choices = new QWidget;
    choices->setFixedWidth(22 * fontMetrics().height());
    auto* left = new QVBoxLayout(choices);
    left->setContentsMargins({});
    left->addWidget(scrolling(m_form, QPalette::Base), 1);
    left->addLayout(makeStart());

    m_status->setWordWrap(true);
    m_status->setMinimumWidth(1);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_found->setAccessibleName(tr("What was found"));
    m_found->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_found->setMaximumHeight(17 * fontMetrics().height());
    auto* right = new QVBoxLayout;
    right->setSpacing(10);
    right->addLayout(makeFileButtons());
    right->addWidget(m_status);
    right->addWidget(m_found);
    right->addWidget(m_account, 1);

    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addLayout(right, 1);
    layout->addWidget(rule(Qt::Vertical));
    layout->addWidget(choices);

    connect(m_form, &ImportForm::edited, this, &ImportAssistant::replan);
    for (const BackgroundTask* task : {&m_surveyTask, &m_planTask})
        connect(task, &BackgroundTask::failed, this,
                [this](const QString& message) { showStatus(message, true); });
    showSurvey({}, nullptr);
}

QLayout* ImportAssistant::makeFileButtons()
{
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("What was found"), 1, QFont::DemiBold), 1);
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(tr("&Add a folder…"), [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Files to import"));
            !path.isEmpty())
            addPaths({path});
    });
    add(tr("A&dd files…"), [this] {
        if (const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Files to import"));
            !paths.isEmpty())
            addPaths(paths);
    });
    add(tr("C&lear"), [this] { showSurvey({}, nullptr); });
    return row;
}

QLayout* ImportAssistant::makeStart()
{
    m_folder->setAccessibleName(tr("Data set's folder"));
    m_start->setDefault(true);
    connect(m_start, &QPushButton::clicked, this, &ImportAssistant::start);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Into")));
    row->addWidget(m_folder, 1);
    row->addWidget(m_start);
    return row;
}

void ImportAssistant::addPaths(const QStringList& paths)
{
    m_planTask.cancel();
    showStatus(tr("Looking for files"), false);
    m_surveyTask.start([this, all = m_paths + paths](const BackgroundTask::Request& request) {
        const Progress progress = request.progress(
            [this](const QString& activity, size_t, size_t) { showStatus(activity, false); });
        request.post(
            [=, this, survey = std::make_shared<const Survey>(Survey::of(pathsOf(all), progress))] {
                showSurvey(all, survey);
            });
    });
}

void ImportAssistant::showSurvey(const QStringList& paths, std::shared_ptr<const Survey> survey)
{
    m_surveyTask.cancel();
    m_paths = paths;
    m_survey = std::move(survey);
    m_form->showSurvey(m_survey ? *m_survey : Survey());
    m_form->setEnabled(m_survey != nullptr);
    m_found->setVisible(m_survey != nullptr);
    if (m_survey)
        m_found->setSheet(sheetOf(*m_survey, nullptr));
    // The same files suggest the same folder, so that an interrupted import goes on.
    if (!m_folder->isModified())
        m_folder->setText("~/solarflow-data/" +
                          QFileInfo(QDir::cleanPath(paths.value(0))).completeBaseName());
    replan();
}

Sheet ImportAssistant::sheetOf(const Survey& survey, const ImportPlan* plan)
{
    Sheet sheet{{tr("Data"), tr("Role"), tr("Units"), tr("Cells"), tr("Period"), tr("Files")}};
    const auto add = [&](const QStringList& cells, size_t files) {
        QList<Sheet::Entry>& row = sheet.rows.emplace_back();
        for (const QString& cell : cells)
            row << Sheet::Entry{cell};
        row << Sheet::Entry{QLocale().toString(files), double(files)};
    };
    const RawFiles& files = survey.files;
    if (!files.tiles.empty())
        add({tr("SolarCube"),
             plan && plan->roles && plan->roles->usesSolarCube ? tr("Reference and conditions")
                                                               : "–",
             {},
             tr("%n tile(s)", nullptr, int(files.tiles.size())),
             QString::number(files.tiles.begin()->second.begin()->first)},
            files.tiles.size());
    if (!files.sampleIndexes.empty())
        add({tr("The paper's samples"),
             tr("Samples"),
             {},
             {},
             plan ? periodText(plan->period) : ""},
            files.sampleIndexes.size());
    if (!files.stacks.empty())
        add({tr("Arrays and images"), tr("Samples"), {}, {}, {}}, files.stacks.size());
    if (!files.stations.empty())
        add({tr("Stations"),
             plan && !plan->stations.empty() ? tr("Ground truth") : "–",
             unitsText("W m-2"),
             {},
             {}},
            files.stations.size());
    for (const Series& series : survey.series) {
        const Variable& first = series.first();
        const std::optional<Interval> span = series.span();
        add({QString::fromStdString(series.name()), roleOf(series, plan),
             unitsText(first.quantity.units),
             tr("%1 × %2 at %3°")
                 .arg(QString::number(first.grid.rows()), QString::number(first.grid.columns()),
                      tickText(series.step())),
             span ? periodText(*span) : ""},
            series.parts.size());
    }
    return sheet;
}

void ImportAssistant::replan()
{
    m_planTask.cancel();
    m_account->setSections({});
    if (!m_survey) {
        showStatus(tr("Add ERA5 as GRIB or NetCDF, and with it any of SolarCube, other NetCDF on a "
                      "latitude-longitude grid, and station files; or the paper's folders of "
                      "samples; or arrays or images. Files can also be dropped here."),
                   false);
        return;
    }
    showStatus(tr("Checking the choices…"), false);
    try {
        m_planTask.start([this, survey = m_survey,
                          options = m_form->options()](const BackgroundTask::Request& request) {
            const Progress progress = [&](const Text&, size_t, size_t) { request.check(); };
            request.post([this, plan = std::make_shared<ImportPlan>(ImportPlan::make(
                                    *survey, options, progress))] { showPlan(*plan); });
        });
    } catch (const Error& error) {
        showStatus(translated(error.text()), true);
    }
}

void ImportAssistant::showPlan(const ImportPlan& plan)
{
    m_found->setSheet(sheetOf(*m_survey, &plan));
    m_form->offerTiles(plan.description.sites);
    m_account->setSections(
        {{tr("How it will be read"), plan.conversions}, {tr("Left out"), plan.leftOut}});
    showStatus(plan.stacks ? tr("Ready to import %n sample(s).", nullptr, int(plan.stacks->size()))
                           : tr("Ready to import %n tile(s), %1.", nullptr,
                                int(plan.description.sites.size()))
                                 .arg(periodText(plan.period)),
               false);
    m_start->setEnabled(true);
}

void ImportAssistant::showStatus(const QString& text, bool isProblem)
{
    m_status->setText(text);
    m_status->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::PlaceholderText);
    m_start->setEnabled(false);
}

void ImportAssistant::start()
{
    m_opener.import(m_survey, {typedPath(m_folder->text())}, m_form->options());
}

} // namespace solarflow
