#include "ui/maps/MapView.h"

#include <algorithm>

namespace solarflow {
namespace {

constexpr double fewestVisibleCells = 6;

} // namespace

QPointF MapView::toPixels(QPointF cells, const QRectF& frame) const
{
    cells -= m_visible.topLeft();
    return frame.topLeft() + QPointF(cells.x() * frame.width() / m_visible.width(),
                                     cells.y() * frame.height() / m_visible.height());
}

QPointF MapView::toCells(QPointF pixels, const QRectF& frame) const
{
    pixels -= frame.topLeft();
    return m_visible.topLeft() + QPointF(pixels.x() * m_visible.width() / frame.width(),
                                         pixels.y() * m_visible.height() / frame.height());
}

QPointF MapView::place(double latitude, double longitude) const
{
    return {m_grid.longitude.indexOf(longitude) + 0.5, m_grid.latitude.indexOf(latitude) + 0.5};
}

Cell MapView::cellAt(QPointF cells) const
{
    return {std::clamp(int(cells.y()), 0, m_grid.rows() - 1),
            std::clamp(int(cells.x()), 0, m_grid.columns() - 1)};
}

void MapView::zoom(double factor, QPointF anchor)
{
    const double shortest = std::min(m_visible.width(), m_visible.height());
    const double scale = std::min(std::max(1 / factor, fewestVisibleCells / shortest),
                                  whole().width() / m_visible.width());
    m_visible = {anchor + (m_visible.topLeft() - anchor) * scale,
                 (m_visible.size() * scale).boundedTo(whole().size())};
    pan({});
}

void MapView::pan(QPointF cells)
{
    cells += m_visible.topLeft();
    m_visible.moveTo(std::clamp(cells.x(), 0.0, whole().width() - m_visible.width()),
                     std::clamp(cells.y(), 0.0, whole().height() - m_visible.height()));
}

void MapView::reveal(Cell cell)
{
    const auto shortfall = [](int index, double first, double last) {
        return std::min(index - first, 0.0) + std::max(index + 1 - last, 0.0);
    };
    pan({shortfall(cell.column, m_visible.left(), m_visible.right()),
         shortfall(cell.row, m_visible.top(), m_visible.bottom())});
}

} // namespace solarflow
