#include "ui/explore/SceneMaps.h"

#include "dataset/SolarBenchmark.h"
#include "ui/Wording.h"
#include "ui/maps/LinkedMaps.h"
#include "ui/maps/MapCommands.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Options.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QVBoxLayout>

namespace solarflow {
namespace {

QCheckBox* checkBoxFor(QAction* action, const QString& text)
{
    auto* box = new QCheckBox(text);
    action->setCheckable(true);
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    QObject::connect(action, &QAction::visibleChanged, box,
                     [=] { box->setVisible(action->isVisible()); });
    action->setChecked(true);
    return box;
}

} // namespace

SceneMaps::SceneMaps(Selection& selection)
    : m_selection(selection), m_maps(new LinkedMaps), m_time(quietLabel()), m_place(quietLabel()),
      m_channels(new QComboBox)
{
    m_showChange = addAction(tr("Show what the step changed"), Qt::Key_C);
    m_showInput = addAction(tr("Show an input channel"), Qt::Key_I);
    addMapCommands(*this, *m_maps, selection);
    m_maps->setObjectName("sceneMaps");
    m_channels->setAccessibleName(tr("Input channel"));
    m_channels->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* choices = new QHBoxLayout;
    choices->setSpacing(8);
    choices->addWidget(m_time, 1);
    choices->addWidget(m_place);
    choices->addWidget(checkBoxFor(m_showChange, tr("Change")));
    choices->addWidget(checkBoxFor(m_showInput, tr("Input")));
    choices->addWidget(m_channels);
    auto* figure = new Figure("maps", {}, m_maps, nullptr);
    choices->addWidget(figure->button());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(choices);
    layout->addWidget(figure, 1);
    setFocusProxy(m_maps);

    connect(m_showChange, &QAction::toggled, this, &SceneMaps::choiceChanged);
    connect(m_showInput, &QAction::toggled, this, &SceneMaps::choiceChanged);
    connect(m_showInput, &QAction::toggled, m_channels, &QWidget::setEnabled);
    connect(m_channels, &QComboBox::activated, this, &SceneMaps::choiceChanged);
    connect(m_maps, &LinkedMaps::failed, this, &SceneMaps::failed);
    connect(m_maps, &LinkedMaps::hovered, m_place, &QLabel::setText);

    connect(&selection, &Selection::dataChanged, this, &SceneMaps::showChannels);
    bindOption(selection, "change-map", m_showChange);
    bindOption(selection, "input-map", m_showInput);
    bindOption(selection, "channel", m_channels, [this] { return usualChannel(); });
}

void SceneMaps::showChannels()
{
    const std::vector<Channel>& channels = m_selection.data()->description().channels;
    m_channels->clear();
    m_channels->setVisible(!channels.empty());
    m_showInput->setVisible(!channels.empty());
    for (const Channel& channel : channels)
        m_channels->addItem(translated(quantityName(channel.quantity)),
                            QString::fromStdString(channel.quantity.name));
    m_channels->setCurrentIndex(usualChannel());
}

int SceneMaps::usualChannel() const
{
    const std::vector<Channel>& channels = m_selection.data()->description().channels;
    // A fine channel has more to show than the reanalysis, which the baseline's map already is.
    const auto fine = std::ranges::find(channels, false, &Channel::coarse);
    return fine == channels.end() ? 0 : int(fine - channels.begin());
}

void SceneMaps::showStep(const Scene& scene, const Prediction& prediction, int step,
                         const QString& absence)
{
    m_time->setText(sceneTimeText(scene.info, scene.sample.site.grid.isGeographic));

    const auto field = step >= 0 ? prediction.steps[step].field : nullptr;
    const auto minus = [&field](const Measured& other) {
        return field ? std::make_shared<Field>(*field - *other.field) : nullptr;
    };
    std::vector<MapPanel> panels{
        {scene.baselineName, scene.baseline.field, scene.valueScale},
        {step >= 0 ? translated(prediction.labels[step].name) : tr("Model"), field,
         scene.valueScale, absence}};
    if (scene.reference)
        panels.push_back({tr("Reference"), scene.reference->field, scene.valueScale});
    if (const int index = m_channels->currentIndex();
        m_showInput->isChecked() && index >= 0 && index < std::ssize(scene.channels)) {
        const SceneChannel& channel = scene.channels[index];
        panels.push_back(
            {translated(quantityName(channel.quantity)), channel.field, channel.scale});
    }
    if (m_showChange->isChecked())
        panels.push_back({step == 0 ? tr("Change from the baseline") : tr("Change in this step"),
                          minus(step > 0 ? prediction.steps[step - 1] : scene.baseline),
                          scene.changeScale, absence});
    if (scene.reference)
        panels.push_back(
            {tr("Error (model − reference)"), minus(*scene.reference), scene.errorScale, absence});
    m_maps->showPanels(scene.sample.site, std::move(panels));
}

} // namespace solarflow
