#include "ui/widgets/Plot.h"

#include "ui/Theme.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/PlotCanvas.h"

#include <QToolTip>

namespace solarflow {
namespace {

constexpr double pickDistance = 8;
constexpr int swatch = 14;

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent), m_canvas(new PlotCanvas(this))
{
    setMinimumSize(100, 2 * fontMetrics().height() + 72);
    setMouseTracking(true);
}

void Plot::setContent(Content content)
{
    if (content.scatter.ids != m_content.scatter.ids)
        m_highlighted = -1;
    if (content.title.isEmpty() || content.x.label != m_content.x.label ||
        content.y.label != m_content.y.label)
        m_zoom.reset();
    m_content = std::move(content);
    setAccessibleName(m_content.title);
    setFocusPolicy(m_content.scatter.ids.isEmpty() ? Qt::NoFocus : Qt::StrongFocus);
    update();
}

QPointF Plot::pixelOf(double x, double y) const
{
    return {m_canvas->xAxis->coordToPixel(x), m_canvas->yAxis->coordToPixel(y)};
}

Sheet Plot::numbersOf(const QList<const Plot*>& plots)
{
    const Content axes = plots.isEmpty() ? Content() : plots.first()->m_content;
    Sheet sheet{{tr("Plot"), tr("Series"), tr("Sample"), axes.x.label, axes.y.label}};
    for (const Plot* plot : plots) {
        const auto& [title, x, y, lines, mark, placeholder, scatter] = plot->m_content;
        const auto number = Sheet::Entry::number;
        for (int i = 0; i < scatter.ids.size(); ++i)
            sheet.rows.append({{title},
                               {scatter.name},
                               {QString::number(scatter.ids[i])},
                               number(scatter.x[i]),
                               number(scatter.y[i])});
        for (const Line& line : lines)
            for (int i = 0; i < line.x.size(); ++i) {
                const double error = line.errors.value(i, qQNaN());
                sheet.rows.append({{title},
                                   {line.name},
                                   {},
                                   number(line.x[i]),
                                   {{}, line.y[i], line.y[i] - error, line.y[i] + error}});
            }
    }
    return sheet;
}

int Plot::paintHeading(QPainter& painter) const
{
    const int lineHeight = fontMetrics().height();
    // Clear of a figure's button.
    const int room = width() - 22;
    painter.setFont(fittedFont(scaledFont(font(), 1, QFont::DemiBold), m_content.title, room));
    painter.setPen(palette().text().color());
    painter.drawText(QRect(0, 0, width(), lineHeight),
                     painter.fontMetrics().elidedText(m_content.title, Qt::ElideRight, room));
    painter.setFont(scaledFont(font(), 0.85));
    painter.setRenderHint(QPainter::Antialiasing);
    QPoint place(0, lineHeight + 1);
    for (const Line& line : m_content.lines) {
        if (line.name.isEmpty())
            continue;
        const int length = swatch + 4 + painter.fontMetrics().horizontalAdvance(line.name);
        if (place.x() > 0 && place.x() + length > width())
            place = {0, place.y() + painter.fontMetrics().height()};
        const QRect key(place, QSize(length + 2, lineHeight));
        painter.setPen(PlotCanvas::penOf(line, *this));
        painter.drawLine(key.left() + 1, key.center().y() + 1, key.left() + swatch,
                         key.center().y() + 1);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(key.adjusted(swatch + 4, 0, 0, 0), Qt::AlignVCenter, line.name);
        place.rx() += length + 11;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    return place.y() + lineHeight + 1;
}

void Plot::paintEvent(QPaintEvent* /*event*/)
{
    QCPPainter painter(this);
    const QRect area = rect().adjusted(0, paintHeading(painter), 0, 0);
    if (m_content.isEmpty()) {
        painter.setFont(font());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(area.adjusted(12, -12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                         m_content.placeholder);
        return;
    }
    Content shown = m_content;
    if (m_zoom) {
        shown.x.range = {m_zoom->x1(), m_zoom->x2()};
        shown.y.range = {m_zoom->y1(), m_zoom->y2()};
    }
    if (m_highlighted >= 0)
        shown.mark = QPointF(shown.scatter.x[m_highlighted], shown.scatter.y[m_highlighted]);
    m_canvas->paint(painter, area, shown);
}

int Plot::pointNear(QPointF pixel) const
{
    const Scatter& scatter = m_content.scatter;
    int nearest = -1;
    double least = pickDistance * pickDistance;
    for (int i = 0; i < scatter.ids.size(); ++i) {
        const QPointF offset = pixelOf(scatter.x[i], scatter.y[i]) - pixel;
        if (const double squared = QPointF::dotProduct(offset, offset); squared < least) {
            least = squared;
            nearest = i;
        }
    }
    return nearest;
}

void Plot::highlight(int point)
{
    if (std::exchange(m_highlighted, point) == point)
        return;
    update();
    const Scatter& scatter = m_content.scatter;
    if (point >= 0 && scatter.describe)
        QToolTip::showText(mapToGlobal(pixelOf(scatter.x[point], scatter.y[point]).toPoint()),
                           plainToolTip(scatter.describe(scatter.ids[point])), this);
    else
        QToolTip::hideText();
}

void Plot::zoomTo(const QRectF& pixels)
{
    QCPAxis* x = m_canvas->xAxis;
    QCPAxis* y = m_canvas->yAxis;
    // The axes change at once, so that a second event before the next paint builds on the first.
    x->setRange(x->pixelToCoord(pixels.left()), x->pixelToCoord(pixels.right()));
    y->setRange(y->pixelToCoord(pixels.bottom() - 1), y->pixelToCoord(pixels.top() - 1));
    m_zoom = {x->range().lower, y->range().lower, x->range().upper, y->range().upper};
    update();
}

void Plot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_content.isEmpty())
        m_drag.press(event->position());
}

void Plot::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<QPointF> from = m_drag.move(event->position()); from && m_zoom)
        zoomTo(QRectF(m_canvas->axisRect()->rect()).translated(*from - event->position()));
    else
        highlight(pointNear(event->position()));
}

void Plot::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag.release())
        return;
    emit clicked(m_canvas->xAxis->pixelToCoord(event->position().x()));
    if (const int point = pointNear(event->position()); point >= 0)
        emit pointPicked(m_content.scatter.ids[point]);
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_zoom.reset();
    update();
}

void Plot::wheelEvent(QWheelEvent* event)
{
    // Over a plot of lines the plain wheel is left to scroll the page.
    if (m_content.scatter.ids.isEmpty() && !(event->modifiers() & Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    const QRectF frame = m_canvas->axisRect()->rect();
    const double scale = std::pow(0.8, event->angleDelta().y() / 120.0);
    const QPointF anchor = event->position();
    zoomTo({anchor + (frame.topLeft() - anchor) * scale, frame.size() * scale});
}

void Plot::keyPressEvent(QKeyEvent* event)
{
    const Scatter& scatter = m_content.scatter;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        // The next point in that direction, starting from the far end.
        const int sign = event->key() == Qt::Key_Up ? 1 : -1;
        const auto order = [&](int i) { return std::pair(sign * scatter.y[i], sign * i); };
        int next = -1;
        for (int i = 0; i < scatter.ids.size(); ++i)
            if ((m_highlighted < 0 || order(i) > order(m_highlighted)) &&
                (next < 0 || order(i) < order(next)))
                next = i;
        highlight(next);
    } else if (m_highlighted >= 0 &&
               (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit pointPicked(scatter.ids[m_highlighted]);
    } else {
        event->ignore();
    }
}

void Plot::leaveEvent(QEvent* /*event*/)
{
    highlight(-1);
}

} // namespace solarflow
