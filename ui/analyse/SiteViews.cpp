#include "ui/analyse/SiteViews.h"

#include "ui/Wording.h"
#include "ui/maps/LinkedMaps.h"
#include "ui/maps/SitePlace.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace solarflow {
namespace {

constexpr size_t worstCount = 30;
/// A larger map's CSV has every so many rows and columns.
constexpr int mostCellsInCsv = 1 << 16;

/// The best rival's MAE minus the first model's.
double gainAt(const SiteSummary& site)
{
    return site.mae.size() > 1 ? std::ranges::min(std::span(site.mae).subspan(1)) - site.mae[0]
                               : missing;
}

} // namespace

StationsView::StationsView()
    : m_colourBy(new QComboBox), m_map(new StationMap), m_table(new SheetView),
      m_mapFigure(new Figure("stations", {}, m_map, [this] { return m_table->sheet(); }))
{
    m_colourBy->setObjectName("colour-by");
    m_colourBy->setAccessibleName(tr("Colour the stations by"));
    m_colourBy->addItems({tr("Colour by win rate"), tr("Colour by MAE"), tr("Colour by gain")});
    auto* choices = new QHBoxLayout;
    choices->addWidget(m_colourBy);
    choices->addWidget(quietLabel(tr("Click a station or a row to filter every view."), 0.9), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    layout->addWidget(m_mapFigure, 1);
    layout->addWidget(new Figure("sites", tr("Sites"), m_table));
    m_map->setMinimumHeight(19 * fontMetrics().height());
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_table->setMinimumHeight(8 * fontMetrics().height());

    connect(m_colourBy, &QComboBox::currentIndexChanged, this, &StationsView::showMap);
    connect(m_map, &StationMap::siteChosen, this, &AnalysisView::siteChosen);
    connect(m_map, &StationMap::failed, this, &AnalysisView::failed);
    connect(m_table, &SheetView::rowChosen, this, [this](int row) {
        const int site = m_colourings.front().stations[row].site;
        emit siteChosen(site == m_chosen ? std::nullopt : std::optional(site));
    });
}

Sheet StationsView::tableOf(const Results& results, const std::vector<SiteSummary>& sites)
{
    const QString units = unitsOf(results);
    Sheet sheet{{tr("Site"), tr("Latitude"), tr("Longitude"), tr("Samples"), tr("Win rate\n%"),
                 tr("Gain\n%1").arg(units)}};
    for (const QString& name : modelNames(results))
        sheet.headings << tr("%1\nMAE, %2").arg(name, units);
    for (const SiteSummary& summary : sites) {
        const Site& site = results.data->description().sites[summary.site];
        const auto [latitude, longitude] = placeOf(site);
        const auto rounded = [](double degrees) { return std::round(100 * degrees) / 100; };
        QList<Sheet::Entry> row{{QString::fromStdString(site.name)},
                                {latitudeText(rounded(latitude)), latitude},
                                {longitudeText(rounded(longitude)), longitude},
                                {QLocale().toString(summary.samples), double(summary.samples)},
                                percentEntry(summary.winRate[0]),
                                errorEntry(gainAt(summary), results)};
        for (const double mae : summary.mae) {
            row << errorEntry(mae, results);
            row.last().isBest = summary.mae.size() > 1 && mae == std::ranges::min(summary.mae);
        }
        sheet.rows << row;
    }
    return sheet;
}

std::vector<StationsView::Colouring>
StationsView::colouringsOf(const Results& results, const std::vector<SiteSummary>& sites)
{
    Field maes(1, int(sites.size()));
    double largestGain = results.range * 1e-6;
    for (size_t i = 0; i < sites.size(); ++i) {
        maes[i] = sites[i].mae[0];
        largestGain = std::fmax(largestGain, std::abs(gainAt(sites[i])));
    }
    const QString lead = modelNames(results).first();
    std::vector<Colouring> all{
        {tr("The share of each site's samples on which %1 has the lowest MAE").arg(lead),
         {ColourMap::Sunlight, 0, 100, "%"}},
        {tr("The MAE of %1").arg(lead),
         ColourScale::spanning(ColourMap::Sunlight, {&maes}, false, unitsOf(results))},
        {tr("What %1 gains in MAE over each site's best rival").arg(lead),
         ColourScale::centred(largestGain / 0.7, unitsOf(results))}};
    for (const SiteSummary& summary : sites) {
        const Site& site = results.data->description().sites[summary.site];
        const auto [latitude, longitude] = placeOf(site);
        const std::array values{100 * summary.winRate[0], summary.mae[0], gainAt(summary)};
        for (size_t i = 0; i < all.size(); ++i)
            all[i].stations.push_back({summary.site, QString::fromStdString(site.name), latitude,
                                       std::remainder(longitude, 360), values[i]});
    }
    return all;
}

std::function<void()> StationsView::prepare(const Subject& subject)
{
    const Results& results = subject.results;
    const std::vector<SiteSummary> sites = summariseSites(results);
    const auto row = int(std::ranges::find(sites, subject.site.value_or(-1), &SiteSummary::site) -
                         sites.begin());
    return [this, table = tableOf(results, sites), colourings = colouringsOf(results, sites),
            chosen = subject.site, row] {
        m_colourings = colourings;
        m_chosen = chosen;
        m_table->setSheet(table);
        m_table->clearSelection();
        m_table->selectRow(row);
        showMap();
    };
}

void StationsView::showMap()
{
    if (m_colourings.empty())
        return;
    const auto& [title, scale, stations] = m_colourings.at(m_colourBy->currentIndex());
    m_mapFigure->setTitle(title);
    m_map->showStations(stations, scale, m_chosen);
}

ErrorsView::ErrorsView()
    : m_maps(new LinkedMaps), m_worst(new SheetView),
      m_mapsFigure(new Figure("mean-error", {}, m_maps, [this] { return numbersOfMaps(); }))
{
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(20);
    layout->addWidget(m_mapsFigure, 1);
    layout->addWidget(new Figure("worst-scenes", tr("Worst scenes"), m_worst));
    m_worst->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_worst->viewport()->setCursor(Qt::PointingHandCursor);
    connect(m_maps, &LinkedMaps::failed, this, &AnalysisView::failed);
    connect(m_worst, &SheetView::rowChosen, this,
            [this](int row) { emit sceneChosen(m_worstScenes[row]); });
}

std::function<void()> ErrorsView::prepare(const Subject& subject)
{
    const Results& results = subject.results;
    const QStringList names = modelNames(results);
    const QString units = unitsOf(results);
    Sheet worst{{tr("Scene"), names.first() + "\n" + withUnits(tr("MAE"), units),
                 tr("Baseline") + "\n" + withUnits(tr("MAE"), units)}};
    std::vector<size_t> indices;
    for (const auto& scene : worstScenes(results, worstCount)) {
        indices.push_back(scene->index);
        worst.rows.append({{sceneText(*results.data, scene->index)},
                           errorEntry(scene->mae(0), results),
                           errorEntry(scene->facts->baseline.mae(), results)});
    }

    const SiteSummary busiest =
        std::ranges::max(summariseSites(results), {}, &SiteSummary::samples);
    const Site site = results.data->description().sites[busiest.site];
    const Field& lead = *results.sites.at(busiest.site).meanErrors[0];
    const double typical = ErrorSums::between(Field(site.grid, 0, lead.bands()), lead).mae();
    const ColourScale scale =
        ColourScale::centred(std::fmax(3 * typical, results.range * 1e-6), units);
    std::vector<MapPanel> panels;
    panels.reserve(names.size());
    for (int model = 0; model < names.size(); ++model)
        panels.push_back({names[model], results.sites.at(busiest.site).meanErrors[model], scale});
    const QString title =
        tr("Mean error (model − reference) at %1; samples: %2")
            .arg(QString::fromStdString(site.name), QLocale().toString(busiest.samples));
    return [=, this] {
        m_worstScenes = indices;
        m_worst->setSheet(worst);
        m_grid = site.grid;
        m_mapsFigure->setTitle(title);
        m_maps->showPanels(site, panels);
    };
}

Sheet ErrorsView::numbersOfMaps() const
{
    Sheet sheet{m_grid.isGeographic ? QStringList{tr("Latitude"), tr("Longitude")}
                                    : QStringList{"y", "x"}};
    for (const MapPanel& panel : m_maps->panels())
        sheet.headings << panel.title;
    const int stride =
        int(std::ceil(std::sqrt(double(m_grid.rows()) * m_grid.columns() / mostCellsInCsv)));
    for (int row = 0; row < m_grid.rows(); row += stride)
        for (int column = 0; column < m_grid.columns(); column += stride) {
            sheet.rows.append({Sheet::Entry::number(m_grid.latitude.at(row)),
                               Sheet::Entry::number(m_grid.longitude.at(column))});
            for (const MapPanel& panel : m_maps->panels())
                sheet.rows.last() << Sheet::Entry::number(panel.field->overBands(row, column));
        }
    return sheet;
}

} // namespace solarflow
