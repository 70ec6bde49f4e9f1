#include "ui/maps/SolidRenderer.h"

#include "ui/maps/VtkCanvas.h"

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkFloatArray.h>
#include <vtkImageData.h>
#include <vtkLight.h>
#include <vtkPointData.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkTexture.h>

namespace solarflow {
namespace {

/// Along a side. Of a larger field, every second or third cell gives a height.
constexpr int mostPosts = 320;
constexpr float cameraDistance = 40;

/// A mesh of posts, with `placeOf` giving each one's place from its shares of the way east and
/// south, under a picture of the layer.
vtkNew<vtkActor> sheetOf(const MapPanel& layer, QSize posts,
                         const std::function<QVector3D(float east, float south)>& placeOf)
{
    const vtkNew<vtkPoints> points;
    const vtkNew<vtkFloatArray> shares;
    shares->SetNumberOfComponents(2);
    const vtkNew<vtkCellArray> faces;
    for (int row = 0; row < posts.height(); ++row)
        for (int column = 0; column < posts.width(); ++column) {
            const float east = float(column) / float(posts.width() - 1);
            const float south = float(row) / float(posts.height() - 1);
            const QVector3D place = placeOf(east, south);
            const vtkIdType post = points->InsertNextPoint(place.x(), place.y(), place.z());
            shares->InsertNextTuple2(east, south);
            if (row > 0 && column > 0)
                faces->InsertNextCell(
                    {post, post - posts.width(), post - posts.width() - 1, post - 1});
        }
    const vtkNew<vtkPolyData> shape;
    shape->SetPoints(points);
    shape->SetPolys(faces);
    shape->GetPointData()->SetTCoords(shares);

    const QImage colours =
        layer.scale.picture(*layer.field).convertToFormat(QImage::Format_RGBX8888);
    const vtkNew<vtkImageData> image;
    image->SetDimensions(colours.width(), colours.height(), 1);
    image->AllocateScalars(VTK_UNSIGNED_CHAR, 4);
    std::memcpy(image->GetScalarPointer(), colours.constBits(), colours.sizeInBytes());
    const vtkNew<vtkTexture> texture;
    texture->SetInputData(image);
    texture->InterpolateOff();
    texture->SetWrap(vtkTexture::ClampToEdge);

    const vtkNew<vtkPolyDataMapper> mapper;
    mapper->SetInputData(shape);
    vtkNew<vtkActor> actor;
    actor->SetMapper(mapper);
    actor->SetTexture(texture);
    return actor;
}

vtkNew<vtkActor> actorOf(const Solid& solid, size_t index)
{
    const MapPanel& layer = solid.layers[index];
    const Field& field = *layer.field;
    const std::array corners = solid.corners(index);
    const auto flat = [&](float east, float south) {
        return corners[3] + east * (corners[2] - corners[3]) + south * (corners[0] - corners[3]);
    };
    if (solid.kind == Solid::Kind::Stack) {
        vtkNew<vtkActor> card = sheetOf(layer, {2, 2}, flat);
        card->GetProperty()->LightingOff();
        return card;
    }
    const QSize posts(std::clamp(field.columns(), 2, mostPosts),
                      std::clamp(field.rows(), 2, mostPosts));
    vtkNew<vtkActor> relief = sheetOf(layer, posts, [&](float east, float south) {
        const float value = field.overBands(qRound(south * float(field.rows() - 1)),
                                            qRound(east * float(field.columns() - 1)));
        const double height = std::isfinite(value) ? value / solid.highest : 0;
        return flat(east, south) + QVector3D(0, 0, Solid::reliefHeight * float(height));
    });
    relief->GetProperty()->SetAmbient(0.55);
    relief->GetProperty()->SetDiffuse(0.5);
    return relief;
}

} // namespace

SolidRenderer::SolidRenderer()
{
    const auto lock = VtkCanvas::lock();
    m_canvas = std::make_unique<VtkCanvas>();
    const vtkNew<vtkLight> sun;
    sun->SetPosition(-1, -0.6, 2);
    m_canvas->scene().AddLight(sun);
}

SolidRenderer::~SolidRenderer()
{
    const auto lock = VtkCanvas::lock();
    m_canvas.reset();
}

QImage SolidRenderer::render(const Solid& solid, QSize size, const QColor& background)
{
    const auto lock = VtkCanvas::lock();
    vtkRenderer& scene = m_canvas->scene();
    scene.RemoveAllViewProps();
    for (size_t i = 0; i < solid.layers.size(); ++i)
        if (solid.layers[i].field)
            scene.AddActor(actorOf(solid, i));
    scene.SetBackground(background.redF(), background.greenF(), background.blueF());

    const Solid::Camera view = solid.cameraFor(size);
    const QVector3D eye = cameraDistance * QVector3D::crossProduct(view.right, view.up);
    vtkCamera* camera = scene.GetActiveCamera();
    camera->SetFocalPoint(0, 0, 0);
    camera->SetPosition(eye.x(), eye.y(), eye.z());
    camera->SetViewUp(view.up.x(), view.up.y(), view.up.z());
    camera->SetClippingRange(cameraDistance / 2, cameraDistance * 1.5);
    camera->SetParallelScale(view.reach);
    // At twice the size, which smooths the edges when it is scaled down.
    const int oversampling = size.width() <= 2048 ? 2 : 1;
    return m_canvas->render(size * oversampling, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_RGB32)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .flipped();
}

} // namespace solarflow
