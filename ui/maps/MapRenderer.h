#pragma once

#include "ui/maps/MapPanel.h"
#include "ui/maps/MapView.h"

class QPalette;

namespace solarflow {

/// Draws maps with VTK. It must be made, used and destroyed on one thread, which need not be the
/// GUI's.
class MapRenderer
{
public:
    /// Throws Error if no OpenGL context can be had.
    MapRenderer();
    ~MapRenderer();

    /// A picture of `size` pixels for each panel, never smoothed; a null one where a panel has no
    /// field. `visible` is in MapView's coordinates.
    std::vector<QImage> render(const std::vector<MapPanel>& panels, const QRectF& visible,
                               QSize size);
    /// Land, sea, coastlines and borders.
    QImage renderGeography(const MapView& view, QSize size, const QPalette& palette);
    /// See VtkCanvas::driver().
    QString driver() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace solarflow
