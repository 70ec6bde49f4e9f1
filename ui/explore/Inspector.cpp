#include "ui/explore/Inspector.h"

#include "ui/Wording.h"
#include "ui/explore/StepPlots.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace solarflow {
namespace {

constexpr const char* updateKey = "update";

} // namespace

Inspector::Inspector(Selection& selection)
    : m_selection(selection), m_models(new QComboBox), m_seed(new QSpinBox), m_rules(new QComboBox),
      m_stepName(plainLabel({}, 1, QFont::DemiBold)), m_errorPlot(new Plot),
      m_spectrumPlot(new Plot), m_pixelPlot(new Plot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 8);
    layout->setSpacing(9);
    layout->addLayout(makeChoices());
    layout->addWidget(rule(Qt::Horizontal));
    layout->addLayout(makeScores());
    for (const auto& [name, plot] : {std::pair("error-by-step", m_errorPlot),
                                     {"spectrum", m_spectrumPlot},
                                     {"pixel-history", m_pixelPlot}}) {
        layout->addWidget(rule(Qt::Horizontal));
        layout->addWidget(new Figure(name, plot), 1);
    }
    setFixedWidth(21 * fontMetrics().height());

    for (Plot* plot : {m_errorPlot, m_pixelPlot})
        connect(plot, &Plot::clicked, this,
                [this](double x) { m_selection.setStep(std::max(qRound(x), 0)); });
    connect(&selection, &Selection::modelsChanged, this, &Inspector::showModels);
}

QLayout* Inspector::makeChoices()
{
    m_models->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_seed->setRange(0, 999'999);
    m_seed->setKeyboardTracking(false);
    m_seed->setToolTip(tr("Determines the noise that the flow starts from."));
    m_rules->addItem(tr("Literal (equation 23)"), "literal");
    m_rules->addItem(tr("Anchored"), "anchored");
    connect(m_models, &QComboBox::activated, &m_selection, &Selection::setModel);
    connect(m_seed, &QSpinBox::valueChanged, &m_selection, &Selection::setSeed);
    connect(m_rules, &QComboBox::activated, this, [this] {
        m_selection.setOverride(updateKey, m_rules->currentData().toString().toStdString());
    });

    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("&Model"), m_models);
    form->addRow(tr("See&d"), m_seed);
    form->addRow(tr("&Update rule"), m_rules);
    return form;
}

QLayout* Inspector::makeScores()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->addWidget(m_stepName, 0, 0, 1, 3);
    grid->setRowMinimumHeight(1, 4);
    for (int i = 0; i < std::ssize(m_scores); ++i) {
        m_scores[i] = {quietLabel({}, 0.85), plainLabel({}, 1.55, QFont::DemiBold),
                       quietLabel({}, 0.85)};
        grid->addWidget(m_scores[i].name, 2, i);
        grid->addWidget(m_scores[i].value, 3, i);
        grid->addWidget(m_scores[i].baseline, 4, i);
        grid->setColumnStretch(i, 1);
    }
    return grid;
}

void Inspector::showModels()
{
    m_models->clear();
    for (const ModelChoice& model : m_selection.models())
        m_models->addItem(model.name);
    m_models->setCurrentIndex(m_selection.model());
    if (m_selection.model() >= 0)
        m_seed->setValue(int(m_selection.comparedModels().front().options.seed));
}

void Inspector::showUpdateRule(const Prediction& prediction)
{
    const bool hasRule = prediction.card && prediction.card->settings.values().contains(updateKey);
    m_rules->setEnabled(hasRule);
    if (!hasRule) {
        m_rules->setCurrentIndex(-1);
        return;
    }
    const Settings& settings = prediction.card->settings;
    m_rules->setCurrentIndex(m_rules->findData(QString::fromStdString(settings.choice(updateKey))));
    m_rules->setToolTip(plainToolTip(translated(settings.declaration(updateKey).help)));
}

void Inspector::showScores(const Scene& scene, const Measured* step)
{
    const auto scoresOf = [&scene](const Measured& measured) {
        const double scale = scene.errorMagnitude();
        return std::array{numberText(measured.errors.mae(), scale),
                          numberText(measured.errors.rmse(), scale), numberText(measured.ssim, 1)};
    };
    const std::array names{withUnits(tr("MAE"), scene.units), withUnits(tr("RMSE"), scene.units),
                           tr("SSIM")};
    const auto values = scoresOf(step ? *step : Measured());
    const auto baselines = scoresOf(scene.baseline);
    for (size_t i = 0; i < m_scores.size(); ++i) {
        m_scores[i].name->setText(names[i]);
        m_scores[i].value->setText(values[i]);
        m_scores[i].baseline->setText(scene.reference ? tr("baseline %1").arg(baselines[i])
                                                      : tr("no reference"));
    }
}

void Inspector::showStep(const Scene& scene, const Prediction& prediction, int step)
{
    showUpdateRule(prediction);
    m_stepName->setText(step >= 0 ? translated(prediction.labels[step].name) : tr("No result"));
    showScores(scene, step >= 0 ? &prediction.steps[step] : nullptr);
    const StepPlots plots(scene, prediction, step);
    m_errorPlot->setContent(plots.errorByStep());
    m_spectrumPlot->setContent(plots.spectrum());
    m_pixelPlot->setContent(plots.pixelPath(m_selection.pixel()));
}

} // namespace solarflow
