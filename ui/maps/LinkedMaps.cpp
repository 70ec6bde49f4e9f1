#include "ui/maps/LinkedMaps.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/maps/MapPainting.h"
#include "ui/maps/MapRenderer.h"
#include "ui/widgets/Paper.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace solarflow {

LinkedMaps::LinkedMaps(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Maps"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 260);
    connect(&m_task, &BackgroundTask::failed, this, &LinkedMaps::failed);
    // OpenGL takes a while to start, which can overlap with loading the first scene.
    m_task.start(
        [this](const BackgroundTask::Request&) { m_renderer = std::make_unique<MapRenderer>(); });
}

LinkedMaps::~LinkedMaps()
{
    m_task.finishWith([this] { m_renderer.reset(); });
}

void LinkedMaps::showPanels(const Site& site, std::vector<MapPanel> panels, int columns)
{
    if (site.grid != m_wanted.view.grid()) {
        m_wanted.view = MapView(site.grid);
        applyZoom();
    }
    m_wanted.site = site;
    m_wanted.columns = columns;
    m_wanted.panels = std::move(panels);
    requestRender();
}

void LinkedMaps::setMarkedCell(std::optional<Cell> cell)
{
    m_marked = cell;
    update();
}

void LinkedMaps::setDivider(double share)
{
    m_divider = share;
    update();
}

void LinkedMaps::setLine(const QLineF& line)
{
    m_line = line;
    update();
}

void LinkedMaps::zoom(double factor)
{
    if (m_wanted.panels.empty())
        return;
    MapView& view = m_wanted.view;
    view.zoom(factor, m_marked ? QPointF(m_marked->column + 0.5, m_marked->row + 0.5)
                               : view.visible().center());
    announceZoom();
}

void LinkedMaps::setZoom(const QList<double>& zoom)
{
    if (std::exchange(m_zoom, zoom) == zoom)
        return;
    applyZoom();
    requestRender();
}

void LinkedMaps::applyZoom()
{
    MapView& view = m_wanted.view = MapView(m_wanted.view.grid());
    if (m_zoom.isEmpty() || view.visible().isEmpty())
        return;
    view.zoom(view.visible().width() / m_zoom[2], {});
    view.pan({m_zoom[0], m_zoom[1]});
}

void LinkedMaps::announceZoom()
{
    requestRender();
    const QRectF part = m_wanted.view.visible();
    const bool isWhole = m_wanted.view == MapView(m_wanted.view.grid());
    emit zoomed(isWhole ? QList<double>() : QList{part.left(), part.top(), part.width()});
}

void LinkedMaps::moveMark(int down, int right)
{
    if (m_wanted.panels.empty())
        return;
    MapView& view = m_wanted.view;
    const Cell cell = view.cellAt(m_marked ? QPointF(m_marked->column + right, m_marked->row + down)
                                           : view.visible().center());
    view.reveal(cell);
    announceZoom();
    emit cellPicked(cell);
}

QString LinkedMaps::readout(size_t panel) const
{
    const std::optional<Cell> cell = m_hovered ? m_hovered : m_marked;
    const MapPanel& shown = m_shown.panels.at(panel);
    if (!cell || !shown.field || cell->row >= shown.field->rows() ||
        cell->column >= shown.field->columns())
        return {};
    const auto valueIn = [&](const Field& field) {
        return valueText(field.overBands(cell->row, cell->column), shown.scale.span(),
                         shown.scale.units);
    };
    return valueIn(*shown.field) + (shown.rightField ? "  |  " + valueIn(*shown.rightField) : "");
}

std::vector<QRect> LinkedMaps::framesOf(const Content& content) const
{
    return layOutMaps(rect(), content.panels, content.columns, content.view.grid(), font());
}

QRect LinkedMaps::frameAt(QPointF point) const
{
    for (const QRect frame : frames())
        if (QRectF(frame).contains(point))
            return frame;
    return {};
}

std::optional<QPointF> LinkedMaps::cellsAt(QPointF point) const
{
    const QRect frame = frameAt(point);
    return frame.isEmpty() ? std::nullopt : std::optional(m_shown.view.toCells(point, frame));
}

void LinkedMaps::requestRender()
{
    if (m_task.defers([this] { requestRender(); }))
        return;
    if (m_wanted.panels.empty()) {
        m_shown = m_wanted;
        update();
        return;
    }
    const double ratio = sharpnessOf(*this);
    const double lineRatio = ratio * lineScale(font());
    const QSize size = framesOf(m_wanted).front().size() * ratio;
    m_task.start([=, this, wanted = m_wanted](const BackgroundTask::Request& request) {
        if (!m_renderer)
            m_renderer = std::make_unique<MapRenderer>();
        Content content = wanted;
        std::vector<MapPanel> halves = content.panels;
        for (const MapPanel& panel : content.panels)
            halves.push_back({{}, panel.rightField, panel.scale});
        content.pictures = m_renderer->render(halves, content.view.visible(), size);
        content.overlay = m_overlay.picture(content.site, content.view, size, lineRatio);
        request.post([this, content] {
            m_shown = content;
            update();
            emit rendered();
        });
    });
}

void LinkedMaps::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const std::vector<QRect> all = frames();
    for (size_t i = 0; i < all.size(); ++i) {
        const MapPanel& panel = m_shown.panels[i];
        paintMapTitle(painter, all[i], panel.title, readout(i), palette(), font());
        painter.fillRect(all[i].adjusted(-1, -1, 1, 1), palette().midlight());
        if (panel.field) {
            painter.drawImage(all[i], m_shown.pictures[i]);
            if (panel.rightField) {
                const int divider = qRound(dividerIn(all[i]));
                painter.save();
                painter.setClipRect(all[i].adjusted(divider - all[i].left(), 0, 0, 0));
                painter.drawImage(all[i], m_shown.pictures[all.size() + i]);
                painter.restore();
                painter.fillRect(divider - 2, all[i].top(), 4, all[i].height(), Qt::black);
                painter.fillRect(divider - 1, all[i].top(), 2, all[i].height(), Qt::white);
            }
            painter.drawImage(all[i], m_shown.overlay);
            paintCursors(painter, all[i]);
        } else {
            painter.fillRect(all[i], palette().window());
            painter.setFont(font());
            painter.setPen(palette().placeholderText().color());
            painter.drawText(all[i].adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap,
                             panel.placeholder);
        }
    }
    paintMapAxes(painter, all, m_shown.panels, m_shown.view, palette(), font());
}

void LinkedMaps::paintCursors(QPainter& painter, const QRect& frame) const
{
    const auto boxOf = [&](Cell cell) {
        const QPointF corner(cell.column, cell.row);
        return QRectF(m_shown.view.toPixels(corner, frame),
                      m_shown.view.toPixels(corner + QPointF(1, 1), frame));
    };
    painter.save();
    painter.setClipRect(frame);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1.4)}) {
        painter.setPen(pen);
        if (m_line) {
            painter.setOpacity(0.6);
            const QPointF start = m_shown.view.toPixels(m_line->p1(), frame);
            painter.drawLine(start, m_shown.view.toPixels(m_line->p2(), frame));
            painter.drawEllipse(start, 2.5, 2.5);
            painter.setOpacity(1);
        }
        if (m_marked)
            painter.drawRect(boxOf(*m_marked).adjusted(-2.5, -2.5, 2.5, 2.5));
        if (m_hovered) {
            const QRectF box = boxOf(*m_hovered);
            for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
                painter.drawLine(box.center() + way * (box.width() / 2 + 3),
                                 box.center() + way * (box.width() / 2 + 8));
        }
    }
    painter.restore();
}

bool LinkedMaps::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange ||
        event->type() == QEvent::DevicePixelRatioChange)
        requestRender();
    return QWidget::event(event);
}

void LinkedMaps::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
    const QRect frame = frameAt(m_pressed);
    if (event->button() != Qt::LeftButton || frame.isEmpty())
        return;
    m_drag.press(m_pressed);
    if (m_allowsLines && event->modifiers() & Qt::ShiftModifier)
        m_gesture = Gesture::Draw;
    else if (m_shown.panels.front().rightField && std::abs(m_pressed.x() - dividerIn(frame)) < 8)
        m_gesture = Gesture::Divide;
    else
        m_gesture = Gesture::Pan;
}

void LinkedMaps::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    const QRectF frame = frameAt(m_pressed);
    if (const std::optional<QPointF> from = m_drag.move(point); from && !frame.isEmpty()) {
        MapView& view = m_wanted.view;
        const QPointF inside(std::clamp(point.x(), frame.left(), frame.right()),
                             std::clamp(point.y(), frame.top(), frame.bottom()));
        if (m_gesture == Gesture::Draw) {
            emit lineDrawn({view.toCells(m_pressed, frame), view.toCells(inside, frame)});
        } else if (m_gesture == Gesture::Divide) {
            emit dividerDragged((inside.x() - frame.left()) / frame.width());
        } else {
            view.pan(view.toCells(*from, frame) - view.toCells(point, frame));
            setCursor(Qt::ClosedHandCursor);
            announceZoom();
        }
    }
    const std::optional<QPointF> cells = cellsAt(point);
    setHoveredCell(cells ? std::optional(m_shown.view.cellAt(*cells)) : std::nullopt);
}

void LinkedMaps::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto cells = cellsAt(event->position()); m_drag.release() && cells)
        emit cellPicked(m_shown.view.cellAt(*cells));

    unsetCursor();
}

void LinkedMaps::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_wanted.view = MapView(m_wanted.view.grid());
    announceZoom();
}

void LinkedMaps::wheelEvent(QWheelEvent* event)
{
    if (const std::optional<QPointF> anchor = cellsAt(event->position())) {
        m_wanted.view.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), *anchor);
        announceZoom();
    }
}

void LinkedMaps::leaveEvent(QEvent* /*event*/)
{
    setHoveredCell({});
}

void LinkedMaps::setHoveredCell(std::optional<Cell> cell)
{
    if (std::exchange(m_hovered, cell) == cell)
        return;
    emit hovered(cell ? placeText(m_shown.view.grid(), *cell) : QString());
    update();
}

} // namespace solarflow
