#pragma once

#include "field/Grid.h"

#include <QRectF>

namespace solarflow {

/// The part of a grid that linked maps show. Its coordinates are cells from the grid's north-west
/// corner, x east and y south, so a cell's centre is at a half.
class MapView
{
public:
    MapView() = default;
    explicit MapView(const Grid& grid) : m_grid(grid), m_visible(whole()) {}

    const Grid& grid() const { return m_grid; }
    const QRectF& visible() const { return m_visible; }

    /// Between cells and the pixels of a map that fills `frame`.
    QPointF toPixels(QPointF cells, const QRectF& frame) const;
    QPointF toCells(QPointF pixels, const QRectF& frame) const;
    QPointF place(double latitude, double longitude) const;
    Cell cellAt(QPointF cells) const;

    /// Keeps `anchor` where it is. The view never leaves the grid.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF cells);
    /// Pans just enough to show a cell.
    void reveal(Cell cell);

    bool operator==(const MapView&) const = default;

private:
    QRectF whole() const { return {0, 0, double(m_grid.columns()), double(m_grid.rows())}; }

    Grid m_grid;
    QRectF m_visible;
};

} // namespace solarflow
