#include "ui/train/NewRunPanel.h"

#include "field/Error.h"
#include "formats/Files.h"
#include "inference/ModelLibrary.h"
#include "methods/Registry.h"
#include "training/SlurmScript.h"
#include "ui/Wording.h"
#include "ui/train/SettingsForm.h"
#include "ui/widgets/Labels.h"

#include <QComboBox>
#include <QDateTime>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace solarflow {

NewRunPanel::NewRunPanel(const Selection& selection, Jobs& jobs)
    : m_selection(selection), m_jobs(jobs), m_data(quietLabel()), m_samples(new QComboBox),
      m_method(new QComboBox), m_preset(new QComboBox), m_from(new QComboBox),
      m_device(new QComboBox), m_folder(new QLineEdit), m_form(new SettingsForm),
      m_note(plainLabel())
{
    QScrollArea* scroller = scrolling(m_form, QPalette::Window);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeChoices());
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(scroller, 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addLayout(makeButtons());
    setFixedWidth(23 * fontMetrics().height());

    connect(&selection, &Selection::dataChanged, this, &NewRunPanel::showData);
    connect(&selection, &Selection::modelsChanged, this, &NewRunPanel::showModels);
    connect(m_from, &QComboBox::activated, this, &NewRunPanel::loadStartingModel);
    connect(m_method, &QComboBox::activated, this, &NewRunPanel::resetSettings);
    connect(m_preset, &QComboBox::activated, this, &NewRunPanel::resetSettings);
    connect(m_samples, &QComboBox::activated, this, &NewRunPanel::validate);
    connect(m_device, &QComboBox::activated, this, &NewRunPanel::validate);
    connect(m_folder, &QLineEdit::textChanged, this, &NewRunPanel::validate);
    connect(m_form, &SettingsForm::edited, this, &NewRunPanel::validate);
    connect(&m_trial, &Trial::finished, m_note, &QLabel::setText);
    for (const BackgroundTask* task : {&m_modelTask, &m_exportTask})
        connect(task, &BackgroundTask::failed, this, &NewRunPanel::failed);
    m_deviceTask.start([this](const BackgroundTask::Request& request) {
        request.post([this, names = Device::available()] {
            for (const std::string& name : names)
                m_device->addItem(QString::fromStdString(name));
        });
    });
    showModels();
    resetSettings();
    showData();
}

QLayout* NewRunPanel::makeChoices()
{
    m_data->setWordWrap(true);
    m_samples->addItems({tr("The training split"), tr("All samples (unvalidated)")});
    for (const MethodEntry& method : allMethods())
        if (method.learns())
            m_method->addItem(QString::fromStdString(method.name));
    m_preset->addItems({tr("Compact"), tr("The paper's")});
    m_device->addItem("auto");
    m_folder->setObjectName("folder");
    m_from->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* form = new QFormLayout;
    form->setContentsMargins(14, 12, 14, 12);
    form->setVerticalSpacing(5);
    form->setHorizontalSpacing(10);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(plainLabel(tr("New run"), 1, QFont::DemiBold));
    form->addRow(m_data);
    form->addRow(tr("&Learn from"), m_samples);
    form->addRow(tr("Start f&rom"), m_from);
    form->addRow(tr("&Method"), m_method);
    form->addRow(tr("&Preset"), m_preset);
    form->addRow(tr("&Device"), m_device);
    form->addRow(tr("F&older"), m_folder);
    return form;
}

QLayout* NewRunPanel::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        m_buttons << new QPushButton(text);
        connect(m_buttons.last(), &QPushButton::clicked, this, action);
        row->addWidget(m_buttons.last());
    };
    add(tr("&Estimate"), [this] {
        m_note->setText(tr("Trying a few steps…"));
        m_trial.start(plan(), m_card.has_value(), device());
    });
    add(tr("Slurm script…"), [this] { exportSlurmScript(); });
    add(tr("&Start"), [this] {
        m_jobs.start(plan(), startingModel(), folder(), device());
        m_folder->setModified(false);
        suggestFolder();
    });
    m_buttons.last()->setDefault(true);
    m_note->setWordWrap(true);
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(14, 10, 14, 12);
    layout->setSpacing(8);
    layout->addWidget(m_note);
    layout->addLayout(row);
    row->setSpacing(6);
    return layout;
}

QString NewRunPanel::device() const
{
    return m_device->currentText();
}

void NewRunPanel::startStudy(const QString& study)
{
    if (!m_selection.data())
        return;
    // The same study of the same data has the same folder, so that starting it again resumes it.
    const SampleSource& source = *m_selection.data();
    const auto preset = Preset(m_preset->currentIndex());
    const QString key = QString::number(
        Random(fingerprintOf(source)).fork(source.name()).fork(uint64_t(preset)).next() % 10'000);
    const std::filesystem::path path = typedPath(
        m_folder->isModified()
            ? m_folder->text()
            : QString("~/solarflow-runs/%1-%2").arg(QFileInfo(study).completeBaseName(), key));
    m_jobs.startStudy(study.toStdString(), preset, source.name(), path, device());
    emit noticed(tr("The study's runs appear here as they begin. Its report will be %1.")
                     .arg(QString::fromStdString(path / "results/report.html")));
}

void NewRunPanel::showData()
{
    if (const auto& source = m_selection.data()) {

        m_data->setText(tr("%1: %2 training and %3 validation samples")
                            .arg(dataTitle(*source),
                                 QLocale().toString(source->indices(Split::Train).size()),
                                 QLocale().toString(source->indices(Split::Validation).size())));
    }
    validate();
}

void NewRunPanel::showModels()
{
    const QVariant chosen = m_from->currentData();
    m_from->clear();
    m_from->addItem(tr("Random weights"), QString());
    const std::vector<MethodEntry>& methods = allMethods();
    for (const ModelChoice& model : m_selection.models())
        if (const auto method = std::ranges::find(methods, model.reference, &MethodEntry::name);
            method == methods.end() || method->learns())
            m_from->addItem(model.name, QString::fromStdString(model.reference));
    m_from->setCurrentIndex(std::max(m_from->findData(chosen), 0));
}

void NewRunPanel::loadStartingModel()
{
    m_modelTask.cancel();
    m_card.reset();
    resetSettings();
    if (startingModel().empty())
        return;
    m_modelTask.start([this, reference = startingModel()](const BackgroundTask::Request& request) {
        request.post([this, card = openModel(reference, Device()).card()] {
            m_card = card;
            m_method->setCurrentText(QString::fromStdString(card.method));
            m_preset->setCurrentIndex(int(nearestPreset(&card)));
            resetSettings();
        });
    });
}

void NewRunPanel::resetSettings()
{
    const RunPlan defaults = planRun(m_method->currentText().toStdString(),
                                     Preset(m_preset->currentIndex()), m_card ? &*m_card : nullptr);
    m_form->showSettings(defaults.settings, m_card.has_value());
    if (!m_folder->isModified())
        suggestFolder();
}

void NewRunPanel::suggestFolder()
{
    m_folder->setText(
        QString("~/solarflow-runs/%1-%2")
            .arg(m_method->currentText(), QDateTime::currentDateTime().toString("MMdd-HHmmss")));
}

void NewRunPanel::validate()
{
    m_trial.cancel();
    QString objection;
    try {
        plan();
        folder();
    } catch (const Error& error) {
        objection = translated(error.text());
    }
    m_note->setText(objection.isEmpty()
                        ? tr("Estimate tries a few steps to tell the run's time and memory.")
                        : objection);
    m_note->setForegroundRole(objection.isEmpty() ? QPalette::WindowText : QPalette::BrightText);
    for (QPushButton* button : m_buttons)
        button->setEnabled(objection.isEmpty());
}

void NewRunPanel::exportSlurmScript()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save a Slurm script"), "train.sbatch");
    if (path.isEmpty())
        return;
    const SlurmJob job{plan(), startingModel(), folder().path(), Jobs::program().toStdString(),
                       device() == "cpu" ? 0 : 1};
    m_exportTask.start([=, this](const BackgroundTask::Request& request) {
        writeFile(path.toStdString(), slurmScript(job));
        request.post([=, this] {
            m_note->setText(
                tr("Saved %1. Check the paths at its top, then submit it with sbatch.").arg(path));
        });
    });
}

RunPlan NewRunPanel::plan() const
{
    if (!m_selection.data())
        throw Error(Text::tr("Open a data set to train on."));
    if (!startingModel().empty() && !m_card)
        throw Error(Text::tr("The model to start from has not been read."));
    RunPlan plan{m_selection.data()->name(), m_method->currentText().toStdString(),
                 m_form->settings(), m_samples->currentIndex() == 1};
    if (!plan.usesAllSamples && m_selection.data()->indices(Split::Train).empty())
        throw Error(Text::tr(
            "This data set has too few days for a training split. Learn from all samples."));
    return plan;
}

RunFolder NewRunPanel::folder() const
{
    const std::filesystem::path path = typedPath(m_folder->text());
    if (path.empty())
        throw Error(Text::tr("Name a folder for the run."));
    return RunFolder(path);
}

std::string NewRunPanel::startingModel() const
{
    return m_from->currentData().toString().toStdString();
}

} // namespace solarflow
