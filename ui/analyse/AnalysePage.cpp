#include "ui/analyse/AnalysePage.h"

#include "dataset/OpenDataset.h"
#include "ui/Wording.h"
#include "ui/analyse/AnalysisTabs.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Filters.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/ModelChooser.h"
#include "ui/widgets/Options.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace solarflow {

AnalysePage::AnalysePage(Selection& selection, const std::string& device)
    : m_selection(selection), m_banner(new Banner),
      m_simulatedScenes(
          new Badge(tr("Simulated scenes"),
                    tr("These scenes come from SolarFlow's simulator. Scores on them say "
                       "little about scores on real data."))),
      m_simulatedModels(
          new Badge(tr("Models learned from simulated data"),
                    tr("Fine-tune them on real data before relying on their numbers."))),
      m_trainedOn(
          new Badge(tr("† Trained on these scenes"),
                    tr("A model marked † has seen some of these days, so its scores flatter it."))),
      m_splits(splitFilter()), m_members(new QSpinBox),
      m_perceptual(new QCheckBox(tr("LPIPS and FID"))), m_progress(new QProgressBar),
      m_stop(new QPushButton), m_tabs(new AnalysisTabs), m_runner(device, this)
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 10, 14, 6);
    column->setSpacing(6);
    column->addLayout(makeHeading());
    column->addLayout(makeChoices());
    column->addWidget(m_tabs, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvasUnder(m_banner, content));
    setFocusProxy(m_tabs);

    connect(&m_runner, &AnalysisRunner::resultsChanged, this, &AnalysePage::showResults);
    connect(&m_runner, &AnalysisRunner::progressed, this, &AnalysePage::showProgress);
    connect(&m_runner, &AnalysisRunner::finished, this, [this] { showIdle(false); });
    connect(&m_runner, &AnalysisRunner::noticed, this,
            [this](const QString& notice, bool lacksWeights) {
                m_banner->showNotice(notice);
                if (!lacksWeights)
                    return;
                m_banner->offerRemedy(tr("Fetch them"), [this] { restart(true); });
                m_banner->offerRemedy(tr("Use a folder…"), [this] { chooseWeights(); });
            });
    connect(&m_runner, &AnalysisRunner::failed, this, [this](const QString& message) {
        m_tabs->showResults(nullptr, tr("There is nothing to show."));
        emit failed(message);
    });
    connect(m_tabs, &AnalysisTabs::failed, this, &AnalysePage::failed);
    connect(this, &AnalysePage::failed, m_banner, &Banner::showFailure);
    connect(m_tabs, &AnalysisTabs::siteChosen, &selection, &Selection::setSite);
    connect(m_tabs, &AnalysisTabs::sceneChosen, this, [this](size_t index) {
        m_selection.setScene(index);
        emit sceneRequested();
    });
    connect(&selection, &Selection::siteChanged, this,
            [this] { m_tabs->setSite(m_selection.site()); });
    connect(&selection, &Selection::dataChanged, this, &AnalysePage::showData);
    connect(&selection, &Selection::predictionChanged, this, &AnalysePage::request);
    connect(&selection, &Selection::rivalsChanged, this, &AnalysePage::request);
    showData();
    bindOption(selection, "analyse-tab", &m_tabs->tabs());
    bindOption(selection, "split", m_splits, [this] { return usualSplit(); });
    bindOption(selection, "members", m_members);
    bindOption(selection, "perceptual", m_perceptual);
    for (const char* key : {"colour-by", "station"})
        bindOption(selection, key, m_tabs->findChild<QComboBox*>(key));
    bindOption(selection, "first-day", m_tabs->findChild<QSlider*>("first-day"));
}

QLayout* AnalysePage::makeHeading()
{
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Which model is better?"), 1.45, QFont::DemiBold), 1);
    for (QLabel* badge : {m_simulatedScenes, m_simulatedModels, m_trainedOn})
        row->addWidget(badge);
    return row;
}

QLayout* AnalysePage::makeChoices()
{
    m_members->setAccessibleName(tr("Members"));
    m_members->setToolTip(
        tr("With several seeds, the scores include the ensemble's CRPS, spread and ranks."));
    m_members->setRange(1, PredictionOptions::maxMembers);
    m_members->setSuffix(tr(" members"));
    m_members->setSpecialValueText(tr("No ensemble"));
    m_members->setKeyboardTracking(false);
    m_perceptual->setToolTip(
        tr("These run large pretrained networks, and take several times as long as all else."));
    m_progress->setFixedWidth(220);
    connect(m_splits, &QComboBox::activated, this, &AnalysePage::request);
    connect(m_members, &QSpinBox::valueChanged, this, &AnalysePage::request);
    connect(m_perceptual, &QCheckBox::toggled, this, &AnalysePage::request);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (m_progress->isHidden()) {
            restart();
        } else {
            m_runner.stop();
            showIdle(true);
        }
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* choice :
         std::initializer_list<QWidget*>{new ModelChooser(m_selection), m_splits,
                                         siteFilter(m_selection), m_members, m_perceptual})
        row->addWidget(choice);
    row->addStretch();
    row->addWidget(m_progress);
    row->addWidget(m_stop);
    return row;
}

AnalysisRunner::Job AnalysePage::job() const
{
    AnalysisRunner::Job job{m_selection.data(), m_selection.comparedModels(),
                            filterValue<Split>(*m_splits),
                            m_perceptual->isChecked() ? std::optional(m_weights) : std::nullopt};
    for (ModelRequest& model : job.models)
        model.options.members = m_members->value();
    return job;
}

void AnalysePage::showEvent(QShowEvent* /*event*/)
{
    request();
}

void AnalysePage::request()
{
    if (job() == m_job)
        return;
    m_job = {};
    m_runner.stop();
    showResults(nullptr);
    if (isVisible() && m_selection.data() && m_selection.model() >= 0)
        restart();
}

void AnalysePage::restart(bool fetches)
{
    m_job = job();
    m_banner->hide();
    m_runner.start(m_job, fetches);
}

int AnalysePage::usualSplit() const
{
    // Skies that are made on the spot, as the demo's are, are new to the models in every split.
    const bool isFresh = m_selection.data() && isSimulatedName(m_selection.data()->name());
    return isFresh ? 0 : int(Split::Test) + 1;
}

void AnalysePage::showData()
{
    m_splits->setCurrentIndex(usualSplit());
    showResults(nullptr);
    m_tabs->setSite(m_selection.site());
}

void AnalysePage::showResults(const std::shared_ptr<const Results>& results)
{
    m_tabs->showResults(results, tr("Scoring the first scenes…"));
    bool isTrained = false;
    for (size_t model = 0; results && model < results->models.size(); ++model)
        isTrained |= results->samplesTrainedOn(model) > 0;
    m_trainedOn->setVisible(isTrained);
    m_simulatedScenes->setVisible(m_selection.data() &&
                                  m_selection.data()->description().simulated);
    m_simulatedModels->setVisible(
        results && std::ranges::any_of(results->models, &ScoredModel::learnedFromSimulation));
}

void AnalysePage::showProgress(const QString& activity, int done, int total)
{
    m_progress->setMaximum(total);
    m_progress->setValue(done);
    m_progress->setFormat(tr("%1: %v of %m").arg(activity));
    m_progress->show();
    m_stop->setText(tr("Stop"));
    m_stop->show();
}

void AnalysePage::showIdle(bool canResume)
{
    m_progress->hide();
    m_stop->setText(tr("Continue"));
    m_stop->setVisible(canResume);
}

void AnalysePage::chooseWeights()
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(this, tr("The weights for LPIPS and FID"));
        !folder.isEmpty()) {
        m_weights = folder.toStdString();
        restart();
    }
}

} // namespace solarflow
