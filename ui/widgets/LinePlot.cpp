#include "ui/widgets/LinePlot.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/maps/ColourScale.h"

#include <qcustomplot.h>

namespace solarflow {
namespace {

QPen penOf(const LinePlot::Line& line, const QPalette& palette)
{
    return {line.colour < 0 ? palette.placeholderText().color()
                            : seriesColour(palette, line.colour),
            line.isDashed ? 1.2 : 1.6, line.isDashed ? Qt::DashLine : Qt::SolidLine};
}

QString powerText(int exponent)
{
    QString text = "10";
    for (const QChar digit : QString::number(exponent))
        text += digit == '-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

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
                decades < 4 && std::abs(exponent) < 4 ? tickText(power) : powerText(exponent);
    }
    return ticks;
}

void configure(QCPAxis* axis, const LinePlot::Axis& wanted, const QWidget& owner)
{
    axis->setScaleType(wanted.isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setRangeReversed(wanted.isReversed);
    if (wanted.range) {
        axis->setRange(wanted.range->first, wanted.range->second);
    } else {
        axis->setRange(1, 10);
        axis->rescale();
        if (axis->orientation() == Qt::Vertical)
            axis->scaleRange(1.15);
    }
    const QCPRange range = axis->range();
    QMap<double, QString> ticks = wanted.ticks;
    if (ticks.isEmpty() && wanted.isLogarithmic && range.upper > 5 * range.lower)
        ticks = logarithmicTicks(range);
    else if (ticks.isEmpty())
        for (const double tick : roundTicks(range.lower, range.upper, 6))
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
    axis->grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

LinePlot::LinePlot(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2 * fontMetrics().height() + 2, 0, 0);
    layout->addWidget(m_plot);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->axisRect()->setMinimumMargins({3 * fontMetrics().height(), 4, 14, 0});
    m_plot->setMinimumSize(100, 70);
    connect(m_plot, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        emit clicked(m_plot->xAxis->pixelToCoord(event->position().x()));
    });
}

void LinePlot::setContent(Content content)
{
    m_content = std::move(content);
    setAccessibleName(m_content.title);
    rebuild();
}

void LinePlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void LinePlot::rebuild()
{
    update();
    m_plot->setVisible(!m_content.lines.isEmpty());
    m_plot->clearGraphs();
    m_plot->setBackground(palette().brush(backgroundRole()));
    for (const Line& line : m_content.lines) {
        QCPGraph* graph = m_plot->addGraph();
        QList<double> y = line.y;
        if (m_content.y.isLogarithmic)
            std::ranges::replace_if(y, [](double value) { return value <= 0; }, qQNaN());
        graph->setData(line.x, y);
        graph->setPen(penOf(line, palette()));
        if (line.hasDots)
            graph->setScatterStyle({QCPScatterStyle::ssDisc, 3});
    }
    configure(m_plot->xAxis, m_content.x, *this);
    configure(m_plot->yAxis, m_content.y, *this);
    if (m_content.mark) {
        QCPGraph* mark = m_plot->addGraph();
        mark->addData(m_content.mark->x(), m_content.mark->y());
        mark->setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(palette().text(), 1.5), palette().accent(), 8});
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void LinePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int lineHeight = fontMetrics().height();
    painter.setFont(scaledFont(font(), 1, QFont::DemiBold));
    painter.drawText(QRect(0, 0, width(), lineHeight),
                     painter.fontMetrics().elidedText(m_content.title, Qt::ElideRight, width()));
    painter.setPen(palette().placeholderText().color());
    painter.setFont(scaledFont(font(), 0.85));
    if (m_content.lines.isEmpty()) {
        painter.setFont(font());
        painter.drawText(rect().adjusted(12, lineHeight, -12, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_content.placeholder);
    }

    constexpr int swatch = 14;
    painter.setRenderHint(QPainter::Antialiasing);
    QRect key(0, lineHeight + 1, width(), lineHeight);
    for (const Line& line : m_content.lines) {
        if (line.name.isEmpty())
            continue;
        painter.setPen(penOf(line, palette()));
        painter.drawLine(key.left() + 1, key.center().y() + 1, key.left() + swatch,
                         key.center().y() + 1);
        painter.setPen(palette().placeholderText().color());
        QRect used;
        painter.drawText(key.adjusted(swatch + 4, 0, 0, 0), Qt::AlignVCenter, line.name, &used);
        key.setLeft(used.right() + 12);
    }
}

} // namespace solarflow
