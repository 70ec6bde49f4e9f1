#pragma once

#include "ui/maps/MapPanel.h"
#include "ui/maps/MapView.h"

class QPainter;
class QPalette;

// The layout of linked maps, and what is painted around them.

namespace solarflow {

/// Where each of `count` maps goes, in the rows and columns that make them largest, with room
/// for titles, coordinates and colour bars.
std::vector<QRect> layOutMaps(const QRect& area, int count, const Grid& grid, const QFont& font);

/// A title above the map, and `value`, if any, at its other end.
void paintMapTitle(QPainter& painter, const QRect& frame, const QString& title,
                   const QString& value, const QPalette& palette, const QFont& font);

/// Longitudes under every map, latitudes beside the first of each row, and one colour bar under
/// each run of neighbours that have the same scale.
void paintMapAxes(QPainter& painter, const std::vector<QRect>& frames,
                  const std::vector<MapPanel>& panels, const MapView& view, const QPalette& palette,
                  const QFont& font);

} // namespace solarflow
