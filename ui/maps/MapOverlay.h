#pragma once

#include "dataset/Geography.h"
#include "field/Sample.h"
#include "ui/maps/MapView.h"

#include <QImage>

namespace solarflow {

/// Coastlines, borders and the station, as a transparent picture that all linked maps share. It
/// may be drawn on any one thread.
class MapOverlay
{
public:
    /// `size` is in device pixels, of which `pixelRatio` make one logical pixel.
    QImage picture(const Site& site, const MapView& view, QSize size, double pixelRatio);

private:
    std::vector<Outline> m_outlines;
    MapView m_view;
    std::optional<QPointF> m_station;
    QImage m_picture;
};

} // namespace solarflow
