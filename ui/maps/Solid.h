#pragma once

#include "ui/maps/MapPanel.h"

#include <QVector3D>

namespace solarflow {

/// Fields to be seen in three dimensions: x points east, y north and z up, and a field's longer
/// side runs from -1 to 1.
struct Solid
{
    enum class Kind { Relief, Stack };

    /// A box about the origin, as it is seen from one side.
    struct Camera
    {
        QVector3D right;
        QVector3D up;
        /// Half the height of what the picture shows.
        double reach;
        QSizeF picture;

        QPointF pixelOf(QVector3D point) const;
    };

    Kind kind;
    QString title;
    Grid grid;
    /// A relief has one. A stack's stand upright, the last in front; those without a field yet are
    /// empty frames.
    std::vector<MapPanel> layers;
    /// The value that stands `reliefHeight` high.
    double highest = 1;
    /// In degrees around and up, from the usual point of view.
    QPointF turn{};

    static constexpr float reliefHeight = 0.4F;

    /// Half a field's width and height.
    QSizeF half() const;
    /// A layer's south-west, south-east, north-east and north-west corners; a relief's at zero.
    std::array<QVector3D, 4> corners(size_t layer) const;
    /// `wanted`, or as far as it can be turned that way.
    QPointF allowed(QPointF wanted) const;
    Camera cameraFor(QSizeF picture) const;
};

} // namespace solarflow
