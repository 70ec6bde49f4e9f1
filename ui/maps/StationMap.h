#pragma once

#include "ui/maps/ColourScale.h"
#include "ui/maps/MapView.h"
#include "ui/state/BackgroundTask.h"
#include "ui/widgets/Drag.h"

#include <QWidget>

namespace solarflow {

class MapRenderer;

/// Stations on a map of the world, with an inset of the place where they crowd. Each can be panned
/// and zoomed.
class StationMap : public QWidget
{
    Q_OBJECT

public:
    struct Station
    {
        /// What siteChosen() gives for it.
        int site = 0;
        QString name;
        double latitude = 0;
        double longitude = 0;
        double value = 0;
    };

    StationMap();
    ~StationMap() override;

    void showStations(std::vector<Station> stations, const ColourScale& scale,
                      std::optional<int> chosen);
    /// Where a station's marker is, on the inset if it is there.
    QPointF markerOf(int site) const;

signals:
    /// Nothing for a click beside the stations, or on the chosen one.
    void siteChosen(std::optional<int> site);
    void failed(const QString& message);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Pane
    {
        MapView view;
        QRect frame{};
        /// The geography, and the view and size that it was drawn for.
        QImage picture{};
        MapView drawn{};

        QPointF pixelOf(double latitude, double longitude) const;
    };

    void layOut();
    void requestRender();
    Pane* paneAt(QPointF point);
    const Station* stationAt(QPointF point);
    void paintStations(QPainter& painter, const Pane& pane, const QRectF& unlabelled) const;

    std::vector<Station> m_stations;
    ColourScale m_scale;
    std::optional<int> m_chosen;
    /// The world, and perhaps the inset.
    std::vector<Pane> m_panes;
    Drag m_drag;
    QPointF m_pressed;
    /// It belongs to the task's thread.
    std::unique_ptr<MapRenderer> m_renderer;
    BackgroundTask m_task{this};
};

} // namespace solarflow
