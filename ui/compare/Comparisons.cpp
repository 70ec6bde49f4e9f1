#include "ui/compare/Comparisons.h"

#include "dataset/SolarBenchmark.h"
#include "ui/Theme.h"
#include "ui/Wording.h"

namespace solarflow {
namespace {

std::shared_ptr<const Field> minus(const Measured* left, const Measured* right)
{
    return left && right ? std::make_shared<Field>(*left->field - *right->field) : nullptr;
}

double meanSize(const Field& field)
{
    Field sizes = field;
    for (float& value : sizes.values())
        value = std::abs(value);
    return sizes.mean();
}

QString nameOf(const Contender& contender)
{
    return markedIfTrained(contender.name, contender.prediction.wasTrainedOnScene);
}

} // namespace

Comparisons::Comparisons(const Scene& scene, const std::vector<Contender>& contenders)
    : m_scene(scene), m_contenders(contenders)
{
}

QString Comparisons::number(double value) const
{
    return numberText(value, m_scene.sample.site.grid.isGeographic
                                 ? std::min(100 * m_scene.errorSize, 1000.0)
                                 : 10 * m_scene.errorSize);
}

MapPanel Comparisons::valuesOf(const QString& title, const Measured* measured,
                               const QString& failure) const
{
    MapPanel panel{title, measured ? measured->field : nullptr, m_scene.valueScale,
                   failure.isEmpty() ? tr("Computing…") : tr("This model cannot run here.")};
    if (measured && m_scene.reference && measured != &*m_scene.reference)
        panel.caption = tr("MAE %1 · RMSE %2")
                            .arg(number(measured->errors.mae()), number(measured->errors.rmse()));
    return panel;
}

MapPanel Comparisons::valuesOf(const Contender& contender) const
{
    return valuesOf(nameOf(contender), contender.result(), contender.failure);
}

MapPanel Comparisons::errorOf(const Measured* measured) const
{
    MapPanel panel{tr("Error"), minus(measured, &*m_scene.reference), m_scene.errorScale};
    if (measured)
        panel.caption = tr("Bias %1 · SSIM %2")
                            .arg(number(measured->errors.bias()), numberText(measured->ssim, 1));
    return panel;
}

Comparisons::Maps Comparisons::sideBySide() const
{
    Maps maps;
    for (const Contender& contender : m_contenders)
        maps.panels.push_back(valuesOf(contender));
    if (!m_scene.reference)
        return maps;
    maps.panels.push_back(valuesOf(tr("Reference"), &*m_scene.reference));
    maps.columns = int(maps.panels.size());
    for (const Contender& contender : m_contenders)
        maps.panels.push_back(errorOf(contender.result()));
    // The reference has no error, which leaves room for what the satellite saw.
    for (size_t i = 0; i < m_scene.channels.size(); ++i)
        if (const SceneChannel& channel = m_scene.channels[i];
            !m_scene.sample.conditions[i].channel.coarse) {
            maps.panels.push_back(
                {translated(quantityName(channel.quantity)), channel.field, channel.scale});
            break;
        }
    return maps;
}

Comparisons::Maps Comparisons::difference(const Contender& rival) const
{
    const Contender& lead = m_contenders.front();
    MapPanel panel{tr("%1 − %2").arg(lead.name, rival.name), minus(lead.result(), rival.result()),
                   m_scene.errorScale};
    if (const double size = panel.field ? meanSize(*panel.field) : 0; size > 0) {
        panel.scale = ColourScale::centred(4 * size, m_scene.units);
        panel.caption = tr("Mean absolute difference %1").arg(number(size));
    }
    return {{valuesOf(lead), valuesOf(rival), panel}};
}

Comparisons::Maps Comparisons::swipe(const Contender& rival) const
{
    const Contender& lead = m_contenders.front();
    const auto halves = [&](MapPanel left, const MapPanel& right) {
        left.rightField = right.field;
        left.caption = QString("%1  |  %2").arg(left.caption, right.caption);
        return left;
    };
    Maps maps{{halves(valuesOf(lead), valuesOf(rival))}};
    maps.panels[0].title = QString("%1  |  %2").arg(nameOf(lead), nameOf(rival));
    if (m_scene.reference)
        maps.panels.push_back(halves(errorOf(lead.result()), errorOf(rival.result())));
    else
        maps.panels[0].caption.clear();
    return maps;
}

Comparisons::Maps Comparisons::ensemble() const
{
    const Contender& lead = m_contenders.front();
    const Measured* mean = lead.mean ? &*lead.mean : nullptr;
    MapPanel spread{tr("Spread"), lead.spread, m_scene.valueScale};
    if (lead.spread) {
        spread.scale =
            ColourScale::spanning(ColourMap::Grey, {lead.spread.get()}, true, m_scene.units);
        spread.caption =
            tr("Mean %1 · CRPS %2")
                .arg(numberText(lead.spread->mean(), std::min(m_scene.errorSize, 99.0)),
                     number(lead.crps));
    }
    Maps maps{{valuesOf(tr("Mean of %1").arg(nameOf(lead)), mean, lead.failure), spread}};
    if (m_scene.reference)
        maps.panels.push_back(errorOf(mean));
    return maps;
}

Plot::Content Comparisons::transect(const QLineF& line) const
{
    const Grid& grid = m_scene.sample.site.grid;
    const auto cellAt = [&](double along) {
        const QPointF point = line.pointAt(along);
        return Cell{std::clamp(int(point.y()), 0, grid.rows() - 1),
                    std::clamp(int(point.x()), 0, grid.columns() - 1)};
    };
    const double narrowing =
        !grid.isGeographic
            ? 1
            : std::cos(qDegreesToRadians(grid.latitude.at(line.center().y() - 0.5))) *
                  std::abs(grid.longitude.step / grid.latitude.step);
    const double length = cellSize(grid) * std::hypot(line.dx() * narrowing, line.dy());
    const int steps = std::max(qRound(std::max(std::abs(line.dx()), std::abs(line.dy()))), 1);
    const auto along = [&](const QString& name, const Field& field, int colour) {
        Plot::Line result{name, {}, {}, colour};
        for (int i = 0; i <= steps; ++i) {
            const Cell cell = cellAt(double(i) / steps);
            result.x << length * i / steps;
            result.y << field.overBands(cell.row, cell.column);
        }
        return result;
    };
    Plot::Content content{
        tr("Transect from %1 to %2").arg(placeText(grid, cellAt(0)), placeText(grid, cellAt(1))),
        {grid.isGeographic ? tr("Distance (km)") : tr("Distance (cells)")},
        {m_scene.units}};
    for (int i = 0; i < std::ssize(m_contenders); ++i)
        if (const Measured* result = m_contenders[i].result())
            content.lines << along(nameOf(m_contenders[i]), *result->field, i);
    if (m_scene.reference) {
        content.lines << along(tr("Reference"), *m_scene.reference->field, textColour);
        content.lines.last().isDashed = true;
    }
    return content;
}

Sheet Comparisons::scores() const
{
    Sheet sheet{{tr("Model"), tr("MAE"), tr("RMSE"), tr("Bias"), tr("SSIM")}};
    for (const Contender& contender : m_contenders)
        if (const Measured* result = contender.result())
            sheet.rows.append({{nameOf(contender)},
                               Sheet::Entry::number(result->errors.mae()),
                               Sheet::Entry::number(result->errors.rmse()),
                               Sheet::Entry::number(result->errors.bias()),
                               Sheet::Entry::number(result->ssim)});
    return sheet;
}

} // namespace solarflow
