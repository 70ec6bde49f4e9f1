#include "ui/maps/Solid.h"

namespace solarflow {
namespace {

constexpr float layerPitch = 0.95F;

/// In degrees around and up.
struct Freedom
{
    QPointF usual;
    QRectF limits;
};

Freedom freedomOf(Solid::Kind kind)
{
    // A stack seen from behind would be mirrored.
    return kind == Solid::Kind::Relief ? Freedom{{-24, 30}, {QPointF(-204, 5), QPointF(156, 89)}}
                                       : Freedom{{-52, 6}, {QPointF(-80, -30), QPointF(80, 60)}};
}

} // namespace

QPointF Solid::Camera::pixelOf(QVector3D point) const
{
    const double scale = picture.height() / 2 / reach;
    return {picture.width() / 2 + scale * QVector3D::dotProduct(point, right),
            picture.height() / 2 - scale * QVector3D::dotProduct(point, up)};
}

QSizeF Solid::half() const
{
    return QSizeF(grid.columns(), grid.rows()) / std::max(grid.columns(), grid.rows());
}

std::array<QVector3D, 4> Solid::corners(size_t layer) const
{
    const auto x = float(half().width());
    const auto y = float(half().height());
    if (kind == Kind::Relief)
        return {{{-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}}};
    const float depth = layerPitch * x * (float(layers.size() - 1) / 2 - float(layer));
    return {{{-x, depth, -y}, {x, depth, -y}, {x, depth, y}, {-x, depth, y}}};
}

QPointF Solid::allowed(QPointF wanted) const
{
    const auto [usual, limits] = freedomOf(kind);
    const QPointF angles = usual + QPointF(std::remainder(wanted.x(), 360), wanted.y());
    return QPointF(std::clamp(angles.x(), limits.left(), limits.right()),
                   std::clamp(angles.y(), limits.top(), limits.bottom())) -
           usual;
}

Solid::Camera Solid::cameraFor(QSizeF picture) const
{
    const QPointF angles = (freedomOf(kind).usual + allowed(turn)) * qDegreesToRadians(1.0);
    const auto [around, above] = std::pair(float(angles.x()), float(angles.y()));
    Camera camera{
        {std::cos(around), std::sin(around), 0},
        {-std::sin(around) * std::sin(above), std::cos(around) * std::sin(above), std::cos(above)},
        0,
        picture};
    const float lift = kind == Kind::Relief ? reliefHeight * camera.up.z() : 0;
    for (size_t layer = 0; layer < layers.size(); ++layer)
        for (const QVector3D corner : corners(layer))
            camera.reach = std::max<double>(
                {camera.reach, std::abs(QVector3D::dotProduct(corner, camera.up)) + lift,
                 std::abs(QVector3D::dotProduct(corner, camera.right)) * picture.height() /
                     picture.width()});
    return camera;
}

} // namespace solarflow
