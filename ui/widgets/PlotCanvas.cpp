#include "ui/widgets/PlotCanvas.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/maps/ColourScale.h"

namespace solarflow {
namespace {

/// Above this, a scatter's points are small squares, which are ten times quicker to draw.
constexpr int mostDiscs = 600;

/// Powers of ten over a wide range, with 2 and 5 between over a narrow one.
QMap<double, QString> logarithmicTicks(const QCPRange& range)
{
    const double decades = std::log10(range.upper / range.lower);
    const int stride = int(std::ceil(decades / 4));
    QMap<double, QString> ticks;
    for (auto exponent = int(std::floor(std::log10(range.lower)));
         std::pow(10, exponent) <= range.upper; ++exponent) {
        const double power = std::pow(10, exponent);
        if (decades < 2.2)
            for (const double factor : {1, 2, 5})
                ticks[factor * power] = tickText(factor * power);
        else if (exponent % stride == 0)
            ticks[power] =
                decades < 4 && std::abs(exponent) < 4 ? tickText(power) : powerOfTenText(exponent);
    }
    return ticks;
}

/// With some room around the values.
QCPRange rangeOf(const QList<double>& values, bool isLogarithmic, double room)
{
    double low = qQNaN();
    double high = qQNaN();
    for (const double value : values)
        if (std::isfinite(value) && (value > 0 || !isLogarithmic)) {
            low = low < value ? low : value;
            high = high > value ? high : value;
        }
    if (std::isnan(low))
        return {1, 10};
    if (isLogarithmic) {
        const double factor = high > low ? std::pow(high / low, room) : 1.5;
        return {low / factor, high * factor};
    }
    const double pad = high > low ? (high - low) * room : std::max(std::abs(low) / 10, 1.0);
    return {low - pad, high + pad};
}

void configure(QCPAxis* axis, const Plot::Axis& wanted, const QList<double>& values,
               const QWidget& owner)
{
    axis->setScaleType(wanted.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setRangeReversed(wanted.isReversed);
    axis->setRange(wanted.range ? QCPRange(wanted.range->first, wanted.range->second)
                                : rangeOf(values, wanted.isLogarithmic,
                                          axis->orientation() == Qt::Vertical ? 0.07 : 0.02));
    const QCPRange range = axis->range();
    QMap<double, QString> ticks = wanted.ticks;
    if (ticks.isEmpty() && wanted.isLogarithmic && range.upper > 5 * range.lower)
        ticks = logarithmicTicks(range);
    else if (ticks.isEmpty())
        for (const double tick : roundTicks(range.lower, range.upper, 7))
            ticks[tick] = tickText(tick);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis->setTicker(ticker);

    const QPalette& palette = owner.palette();
    const QFont font = scaledFont(owner.font(), 0.85);
    axis->setLabel(wanted.label);
    axis->setLabelFont(font);
    axis->setTickLabelFont(font);
    axis->setLabelColor(palette.placeholderText().color());
    axis->setTickLabelColor(palette.placeholderText().color());
    axis->setLabelPadding(2);
    axis->setTickLabelPadding(3);
    axis->setPadding(1);
    axis->setBasePen(palette.midlight().color());
    axis->setTickPen(Qt::NoPen);
    axis->grid()->setPen(palette.midlight().color());
    axis->grid()->setZeroLinePen(axis->orientation() == Qt::Vertical
                                     ? QPen(palette.placeholderText(), 0.8)
                                     : QPen(palette.midlight().color()));
}

} // namespace

class PlotCanvas::Dots : public QCPLayerable
{
public:
    explicit Dots(QCustomPlot* plot) : QCPLayerable(plot) {}

    Plot::Scatter scatter;
    QColor colour;

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}

    void draw(QCPPainter* painter) override
    {
        const QRectF frame = clipRect();
        QList<QPointF> visible;
        for (int i = 0; i < scatter.ids.size(); ++i)
            if (const QPointF point(mParentPlot->xAxis->coordToPixel(scatter.x[i]),
                                    mParentPlot->yAxis->coordToPixel(scatter.y[i]));
                frame.contains(point))
                visible << point;
        const bool isDense = visible.size() > mostDiscs;
        colour.setAlphaF(isDense ? 0.3F : 0.55F);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colour);
        painter->setAntialiasing(!isDense);
        for (const QPointF point : visible) {
            if (isDense)
                painter->fillRect(QRect(point.toPoint() - QPoint(1, 1), QSize(2, 2)), colour);
            else
                painter->drawEllipse(point, 2.7, 2.7);
        }
    }
};

PlotCanvas::PlotCanvas(QWidget* owner) : QCustomPlot(owner), m_dots(new Dots(this))
{
    hide();
    setPlottingHint(QCP::phCacheLabels, false);
}

QPen PlotCanvas::penOf(const Plot::Line& line, const QWidget& owner)
{
    return {seriesColour(owner.palette(), line.colour),
            (line.isDashed ? 1.2 : 1.6) * lineScale(owner.font()),
            line.isDashed ? Qt::DashLine : Qt::SolidLine};
}

void PlotCanvas::addLine(const Plot::Line& line, bool isLogarithmic)
{
    QCPGraph* graph = addGraph();
    QList<double> y = line.y;
    std::ranges::replace_if(
        y, [=](double value) { return std::isinf(value) || (isLogarithmic && value <= 0); },
        qQNaN());
    // Its own sorting would mix up the points of a vertical stretch.
    graph->setData(line.x, y, std::ranges::is_sorted(line.x));
    graph->setPen(penOf(line, *parentWidget()));
    if (line.hasDots)
        graph->setScatterStyle({QCPScatterStyle::ssDisc, 3 * lineScale(parentWidget()->font())});
    if (!line.errors.isEmpty()) {
        auto* bars = new QCPErrorBars(xAxis, yAxis);
        bars->setDataPlottable(graph);
        bars->setData(line.errors);
        bars->setPen(QPen(graph->pen().color(), 1));
        bars->setWhiskerWidth(6);
        bars->setSymbolGap(0);
    }
}

void PlotCanvas::paint(QCPPainter& painter, const QRect& area, const Plot::Content& content)
{
    const QWidget& owner = *parentWidget();
    clearPlottables();
    m_dots->scatter = content.scatter;
    m_dots->colour = seriesColour(owner.palette(), content.scatter.colour);
    QList<double> x = content.scatter.x;
    QList<double> y = content.scatter.y;
    for (const Plot::Line& line : content.lines) {
        addLine(line, content.y.isLogarithmic);
        x += line.x;
        y += line.y;
    }
    configure(xAxis, content.x, x, owner);
    configure(yAxis, content.y, y, owner);
    if (content.mark) {
        QCPGraph* mark = addGraph();
        mark->addData(content.mark->x(), content.mark->y());
        mark->setScatterStyle({QCPScatterStyle::ssCircle, QPen(owner.palette().text(), 1.5),
                               owner.palette().accent(), 8 * lineScale(owner.font())});
    }
    axisRect()->setMinimumMargins(
        {3 * owner.fontMetrics().height(), 4, qRound(18 * lineScale(owner.font())), 0});
    setViewport(area);
    painter.setMode(QCPPainter::pmNoCaching);
    painter.setMode(QCPPainter::pmVectorized,
                    painter.paintEngine()->type() != QPaintEngine::Raster);
    draw(&painter);
}

} // namespace solarflow
