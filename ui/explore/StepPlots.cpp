#include "ui/explore/StepPlots.h"

#include "ui/Theme.h"
#include "ui/Wording.h"

namespace solarflow {
namespace {

constexpr int modelColour = 0;
constexpr int referenceColour = 1;
constexpr int baselineColour = quietColour;

} // namespace

StepPlots::StepPlots(const Scene& scene, const Prediction& prediction, int step)
    : m_scene(scene), m_prediction(prediction), m_step(step)
{
}

Plot::Content StepPlots::overSteps(const QString& title, const QString& name,
                                   const QList<double>& values) const
{
    const std::vector<StepLabel>& labels = m_prediction.labels;
    Plot::Content content{title, {}, {m_scene.units}};
    content.x.range = {-0.6, std::max(double(labels.size()), 1.0) - 0.4};
    for (size_t i = 0; i < labels.size(); ++i) {
        if (i + 1 == labels.size())
            content.x.ticks[double(i)] = tr("Result");
        else if (labels[i].level == 0)
            content.x.ticks[double(i)] = tr("Generator");
        else if (i == 0)
            content.x.ticks[0] = translated(labels[i].name);
    }
    QList<double> steps(values.size());
    std::ranges::iota(steps, 0);
    content.lines << Plot::Line{name, steps, values, modelColour, false, true};
    if (m_step >= 0)
        content.mark = QPointF(m_step, values[m_step]);
    return content;
}

Plot::Line StepPlots::level(const QString& name, double value, int colour) const
{
    return {name,
            {-1, double(m_prediction.labels.size()) + 1},
            {value, value},
            colour,
            colour == baselineColour};
}

Plot::Content StepPlots::errorByStep() const
{
    QList<double> values;
    for (const Measured& step : m_prediction.steps)
        values << (m_scene.reference ? step.errors.mae() : step.meanChange);
    Plot::Content content =
        m_scene.reference ? overSteps(tr("Error by step"), tr("MAE"), values)
                          : overSteps(tr("Change by step"), tr("Mean absolute change"), values);
    content.y.isLogarithmic = true;
    if (m_scene.reference)
        content.lines << level(tr("Baseline"), m_scene.baseline.errors.mae(), baselineColour);
    return content;
}

Plot::Content StepPlots::errorSoFar() const
{
    Plot::Content content = errorByStep();
    QList<double> values;
    for (const Plot::Line& line : content.lines)
        values += line.y;
    values.removeIf([](double value) { return std::isnan(value) || value <= 0; });
    if (!values.isEmpty())
        content.y.range = {std::ranges::min(values) / 1.3, std::ranges::max(values) * 1.3};
    content.lines.first().x.resize(m_step + 1);
    content.lines.first().y.resize(m_step + 1);
    return content;
}

Plot::Content StepPlots::spectrum() const
{
    const Grid& grid = m_scene.sample.site.grid;
    const double cell = cellSize(grid);
    const auto line = [cell](const QString& name, const Spectrum& spectrum, int colour) {
        Plot::Line result{name, {}, {}, colour, colour == baselineColour};
        for (size_t i = 0; i < spectrum.power.size(); ++i) {
            result.x << spectrum.wavelengths[i] * cell;
            result.y << spectrum.power[i] * cell * cell;
        }
        return result;
    };
    Plot::Content content{tr("Power spectrum"),
                          {wavelengthLabel(grid), true, true},
                          {powerLabel(grid, m_scene.units), true}};
    if (m_step >= 0)
        content.lines << line(tr("This step"), m_prediction.steps[m_step].spectrum, modelColour);
    if (m_scene.reference)
        content.lines << line(tr("Reference"), m_scene.reference->spectrum, referenceColour);
    content.lines << line(tr("Baseline"), m_scene.baseline.spectrum, baselineColour);

    // A range that holds while the step changes.
    double peak = 0;
    for (const Measured* fixed :
         {&m_scene.baseline, m_scene.reference ? &*m_scene.reference : &m_scene.baseline})
        for (const double power : fixed->spectrum.power)
            peak = std::max(peak, power * cell * cell);
    if (peak > 0)
        content.y.range = {peak * 1e-7, peak * 4};
    return content;
}

Plot::Content StepPlots::pixelPath(std::optional<Cell> pixel) const
{
    const Grid& grid = m_scene.sample.site.grid;
    if (!pixel || pixel->row >= grid.rows() || pixel->column >= grid.columns())
        return {.title = tr("Pixel"),
                .placeholder = tr("Click a map to follow one pixel through the steps.")};
    const auto valueOf = [&](const Measured& measured) {
        return measured.field->overBands(pixel->row, pixel->column);
    };
    QList<double> values;
    for (const Measured& step : m_prediction.steps)
        values << valueOf(step);
    Plot::Content content =
        overSteps(tr("Pixel at %1").arg(placeText(grid, *pixel)), tr("Model"), values);
    if (m_scene.reference && isValid(valueOf(*m_scene.reference)))
        content.lines << level(tr("Reference"), valueOf(*m_scene.reference), referenceColour);
    content.lines << level(tr("Baseline"), valueOf(m_scene.baseline), baselineColour);
    return content;
}

} // namespace solarflow
