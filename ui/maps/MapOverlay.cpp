#include "ui/maps/MapOverlay.h"

#include <QPainter>

namespace solarflow {
namespace {

/// The runs of an outline that pass through the frame.
QList<QPolygonF> visibleRuns(const Outline& outline, const MapView& view, const QRectF& frame)
{
    QList<QPolygonF> runs;
    bool isDrawing = false;
    for (size_t i = 1; i < outline.points.size(); ++i) {
        const auto [a, b] = std::pair(outline.points[i - 1], outline.points[i]);
        const QPointF from = view.toPixels(view.place(a.latitude, a.longitude), frame);
        const QPointF to = view.toPixels(view.place(b.latitude, b.longitude), frame);

        const bool isVisible =
            !outline.isCut(i) &&
            QRectF(from, to).normalized().adjusted(-2, -2, 2, 2).intersects(frame);
        if (isVisible && !isDrawing)
            runs << QPolygonF{from};
        if (isVisible)
            runs.last() << to;
        isDrawing = isVisible;
    }
    return runs;
}

} // namespace

QImage MapOverlay::picture(const Site& site, const MapView& view, QSize size, double pixelRatio)
{
    const std::optional<QPointF> station =
        std::isnan(site.latitude) ? std::nullopt
                                  : std::optional(view.place(site.latitude, site.longitude));
    if (view == m_view && size == m_picture.size() && station == m_station)
        return m_picture;
    if (view.grid() != m_view.grid())
        m_outlines = view.grid().isGeographic ? outlinesNear(view.grid()) : std::vector<Outline>();
    m_view = view;
    m_station = station;
    m_picture = QImage(size, QImage::Format_ARGB32_Premultiplied);
    m_picture.fill(Qt::transparent);

    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = m_picture.rect();
    // A light halo under a dark line shows on every colour.
    for (const bool isHalo : {true, false}) {
        for (const Outline& outline : m_outlines) {
            const double strength = outline.kind == Outline::Kind::Province ? 0.45 : 1;
            QColor colour = isHalo ? Qt::white : Qt::black;
            colour.setAlphaF(strength * (isHalo ? 0.4 : 0.75));
            painter.setPen(QPen(colour, (isHalo ? 2.2 : 0.9) * pixelRatio));
            for (const QPolygonF& run : visibleRuns(outline, view, frame))
                painter.drawPolyline(run);
        }
    }
    if (station) {
        painter.translate(view.toPixels(*station, frame));
        painter.scale(pixelRatio, pixelRatio);
        painter.setPen(QPen(Qt::black, 1.1));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF{{0, -5.5}, {5, 3.5}, {-5, 3.5}});
    }
    painter.end();
    return m_picture;
}

} // namespace solarflow
