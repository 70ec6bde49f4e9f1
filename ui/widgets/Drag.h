#pragma once

#include <QApplication>
#include <QPointF>

#include <optional>
#include <utility>

namespace solarflow {

/// Tells a drag from a click.
class Drag
{
public:
    void press(QPointF point) { m_grip = point; }

    /// Where the pointer came from, if it is dragging.
    std::optional<QPointF> move(QPointF point)
    {
        m_isDragging |= m_grip && (point - *m_grip).manhattanLength() >=
                                      QApplication::startDragDistance() / 2.0;
        return m_isDragging ? std::exchange(m_grip, point) : std::nullopt;
    }

    /// Whether it was a click.
    bool release()
    {
        const Drag ended = std::exchange(*this, {});
        return ended.m_grip && !ended.m_isDragging;
    }

private:
    std::optional<QPointF> m_grip;
    bool m_isDragging = false;
};

} // namespace solarflow
