#include "ui/compare/ComparePage.h"

#include "ui/Wording.h"
#include "ui/compare/Comparisons.h"
#include "ui/explore/SceneBrowser.h"
#include "ui/explore/SceneHeader.h"
#include "ui/maps/LinkedMaps.h"
#include "ui/maps/MapCommands.h"
#include "ui/maps/SitePlace.h"
#include "ui/state/SceneNotes.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/ModelChooser.h"
#include "ui/widgets/Options.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>

namespace solarflow {
namespace {

constexpr int dividerSteps = 1000;

} // namespace

ComparePage::ComparePage(Selection& selection, const std::string& device)
    : m_selection(selection), m_runner(device, this), m_banner(new Banner),
      m_header(new SceneHeader), m_time(quietLabel()), m_modes(new QTabBar), m_rival(new QComboBox),
      m_divider(new QSlider(Qt::Horizontal)), m_members(new QSpinBox), m_maps(new LinkedMaps),
      m_transect(new Plot),
      m_mapsFigure(new Figure(
          "comparison", {}, m_maps,
          [this] { return Comparisons(*m_runner.scene(), m_runner.contenders()).scores(); })),
      m_sceneArea(makeSceneArea())
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new SceneBrowser(selection));
    layout->addWidget(rule(Qt::Vertical));
    layout->addWidget(canvasUnder(m_banner, m_sceneArea), 1);
    setFocusProxy(m_maps);
    addMapCommands(*this, *m_maps, selection);
    m_maps->setObjectName("comparedMaps");
    m_maps->allowLines();

    m_patience.setSingleShot(true);
    m_patience.setInterval(400);
    connect(&m_patience, &QTimer::timeout, this, &ComparePage::refresh);
    connect(&m_runner, &CompareRunner::changed, this, &ComparePage::refresh);
    connect(&m_runner, &CompareRunner::finished, this, [this] {
        m_patience.stop();
        refresh();
    });
    connect(&m_runner, &CompareRunner::failed, this, &ComparePage::failed);
    connect(m_maps, &LinkedMaps::failed, this, &ComparePage::failed);
    connect(this, &ComparePage::failed, m_banner, &Banner::showFailure);
    connect(m_maps, &LinkedMaps::lineDrawn, this, [this](const QLineF& line) {
        m_selection.setOption("transect",
                              numbersText({line.x1(), line.y1(), line.x2(), line.y2()}));
    });
    connect(&selection, &Selection::pixelChanged, this, [this] {
        m_selection.setOption("transect", {});
        showTransect();
    });
    connect(&selection, &Selection::predictionChanged, this, &ComparePage::request);
    connect(&selection, &Selection::rivalsChanged, this, &ComparePage::request);
    followOption(selection, "transect", this, [this](const QString&) { showTransect(); });
    bindOption(selection, "compare-tab", m_modes);
    bindOption(selection, "rival", m_rival);
    bindOption(selection, "divider", m_divider);
    bindOption(selection, "ensemble", m_members);
    refresh();
}

QLayout* ComparePage::makeChoices()
{
    for (const QString& mode : {tr("Side by side"), tr("Difference"), tr("Swipe"), tr("Ensemble")})
        m_modes->addTab(mode);
    m_modes->setAccessibleName(tr("Ways to compare"));
    m_modes->setDrawBase(false);
    m_modes->setUsesScrollButtons(false);
    m_rival->setAccessibleName(tr("Second model"));
    m_rival->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_divider->setAccessibleName(tr("Divider"));
    m_divider->setRange(0, dividerSteps);
    m_divider->setValue(dividerSteps / 2);
    m_divider->setFixedWidth(120);
    m_divider->setSingleStep(dividerSteps / 100);
    m_divider->setPageStep(dividerSteps / 10);
    m_members->setAccessibleName(tr("Members"));
    m_members->setRange(2, PredictionOptions::maxMembers);
    m_members->setValue(8);
    m_members->setSuffix(tr(" members"));
    m_members->setKeyboardTracking(false);
    connect(m_modes, &QTabBar::currentChanged, this, &ComparePage::request);
    connect(m_members, &QSpinBox::valueChanged, this, &ComparePage::request);
    connect(m_rival, &QComboBox::activated, this, &ComparePage::refresh);
    connect(m_divider, &QSlider::valueChanged, this,
            [this](int value) { m_maps->setDivider(double(value) / dividerSteps); });
    connect(m_maps, &LinkedMaps::dividerDragged, this,
            [this](double share) { m_divider->setValue(qRound(share * dividerSteps)); });

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_modes);
    row->addWidget(m_rival);
    row->addWidget(m_divider);
    row->addWidget(m_members);
    row->addStretch();
    row->addWidget(new ModelChooser(m_selection));
    row->addWidget(m_mapsFigure->button());
    return row;
}

QWidget* ComparePage::makeSceneArea()
{
    QLabel* hint = quietLabel(
        tr("Click a map to move the transect, or hold Shift and drag to draw one."), 0.9);
    auto* underTitle = new QHBoxLayout;
    underTitle->addWidget(m_time, 1);
    underTitle->addWidget(hint);
    auto* area = new QWidget;
    auto* layout = new QVBoxLayout(area);
    layout->setContentsMargins(16, 10, 16, 6);
    layout->setSpacing(4);
    layout->addWidget(m_header);
    layout->addLayout(underTitle);
    layout->addLayout(makeChoices());
    layout->addWidget(m_mapsFigure, 3);
    layout->addWidget(new Figure("transect", m_transect), 1);
    return area;
}

void ComparePage::showEvent(QShowEvent* /*event*/)
{
    request();
}

void ComparePage::request()
{
    std::vector<ModelRequest> models = m_selection.comparedModels();
    if (!isVisible() || !m_selection.data() || models.empty())
        return;
    if (m_modes->currentIndex() == Ensemble)
        models.front().options.members = m_members->value();
    m_patience.start();
    m_banner->hide();
    m_runner.request(m_selection.data(), m_selection.scene(), models, m_selection.scales());
}

void ComparePage::refresh()
{
    const Scene* scene = m_runner.scene().get();
    m_sceneArea->setVisible(scene != nullptr);
    if (!scene || (m_patience.isActive() && !m_maps->panels().empty()))
        return;
    const std::vector<Contender>& contenders = m_runner.contenders();
    QStringList rivals;
    for (const Contender& contender : std::span(contenders).subspan(1))
        rivals << contender.name;
    m_rival->clear();
    m_rival->addItems(rivals);
    m_rival->setCurrentIndex(std::max(int(rivals.indexOf(m_selection.option("rival"))), 0));
    const Contender& rival = contenders[m_rival->currentIndex() + 1];

    const int mode = m_modes->currentIndex();
    m_rival->setVisible(mode == Difference || mode == Swipe);
    m_divider->setVisible(mode == Swipe);
    m_members->setVisible(mode == Ensemble);
    const Comparisons comparisons(*scene, contenders);
    auto [panels, columns] = mode == SideBySide   ? comparisons.sideBySide()
                             : mode == Difference ? comparisons.difference(rival)
                             : mode == Swipe      ? comparisons.swipe(rival)
                                                  : comparisons.ensemble();
    m_maps->showPanels(scene->sample.site, std::move(panels), columns);

    showTransect();
    showNotes();
}

void ComparePage::showTransect()
{
    const Scene* scene = m_runner.scene().get();
    if (!scene)
        return;
    const Site& site = scene->sample.site;
    const MapView view(site.grid);
    const auto [latitude, longitude] = placeOf(site);
    const double row =
        m_selection.pixel().value_or(view.cellAt(view.place(latitude, longitude))).row + 0.5;
    // Unless one was drawn, it runs west to east through the pixel or the station.
    QList<double> ends = numbersIn(m_selection.option("transect"));
    if (ends.isEmpty())
        ends = {0.5, row, site.grid.columns() - 0.5, row};
    const auto end = [&](int i) {
        return QPointF(std::min<double>(ends[i], site.grid.columns()),
                       std::min<double>(ends[i + 1], site.grid.rows()));
    };
    const QLineF line(end(0), end(2));
    m_maps->setLine(line);
    m_transect->setContent(Comparisons(*scene, m_runner.contenders()).transect(line));
}

void ComparePage::showNotes()
{
    const Scene& scene = *m_runner.scene();
    m_time->setText(sceneTimeText(scene.info, scene.sample.site.grid.isGeographic));

    std::vector<Prediction> predictions;

    QStringList failures;
    for (const Contender& contender : m_runner.contenders()) {
        predictions.push_back(contender.prediction);

        if (!contender.failure.isEmpty())
            failures << contender.failure;
    }

    m_header->showScene(scene, predictions);
    m_banner->showNotice(failures.join('\n'));
    setFigureNotes(*this, SceneNotes::sentences(scene, predictions));
}

} // namespace solarflow
