#pragma once

#include "ui/maps/MapPanel.h"
#include "ui/maps/MapView.h"

class QPainter;
class QPalette;

// The layout of linked maps, and what is painted around them.

namespace solarflow {

/// Where each map goes, with room for titles, coordinates, captions and colour bars. With no
/// `columns`, it takes as many as make the maps largest.
std::vector<QRect> layOutMaps(const QRect& area, const std::vector<MapPanel>& panels, int columns,
                              const Grid& grid, const QFont& font);

void paintMapCoordinates(QPainter& painter, const QRect& frame, const MapView& view,
                         bool withLatitudes, const QPalette& palette, const QFont& font);

/// Under the longitudes of some maps.
void paintColourBar(QPainter& painter, const QRect& maps, const ColourScale& scale,
                    const QPalette& palette, const QFont& font);

/// A title above the map, and `value`, if any, at its other end.
void paintMapTitle(QPainter& painter, const QRect& frame, const QString& title,
                   const QString& value, const QPalette& palette, const QFont& font);

/// Longitudes and captions under every map, latitudes beside the first of each row, and one colour
/// bar under each run of neighbours that have the same scale.
void paintMapAxes(QPainter& painter, const std::vector<QRect>& frames,
                  const std::vector<MapPanel>& panels, const MapView& view, const QPalette& palette,
                  const QFont& font);

} // namespace solarflow
