#include "ui/maps/MapRenderer.h"

#include "dataset/Geography.h"
#include "ui/maps/VtkCanvas.h"

#include <QPalette>

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>

#include <vtkImageData.h>
#include <vtkImageProperty.h>
#include <vtkImageSlice.h>
#include <vtkImageSliceMapper.h>

#include <vtkNew.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>

namespace solarflow {

namespace {

/// The outlines of some kinds, in a grid's cells, without the points that lie close to the last.
vtkNew<vtkActor> outlineActor(const std::vector<Outline>& outlines,
                              std::initializer_list<Outline::Kind> kinds, const Grid& grid,
                              const QColor& colour)
{
    const MapView view(grid);
    const vtkNew<vtkPoints> points;
    const vtkNew<vtkCellArray> lines;
    for (const Outline& outline : outlines) {
        if (!std::ranges::contains(kinds, outline.kind))
            continue;
        std::optional<QPointF> last;
        for (size_t i = 0; i < outline.points.size(); ++i) {
            const QPointF point =
                view.place(outline.points[i].latitude, outline.points[i].longitude);
            if (last && (point - *last).manhattanLength() < 3 && i + 1 < outline.points.size())
                continue;
            if (last && !outline.isCut(i) &&
                QRectF(*last, point).normalized().adjusted(-1, -1, 1, 1).intersects(view.visible()))
                lines->InsertNextCell({points->InsertNextPoint(last->x(), last->y(), 1),
                                       points->InsertNextPoint(point.x(), point.y(), 1)});
            last = point;
        }
    }
    const vtkNew<vtkPolyData> shape;
    shape->SetPoints(points);
    shape->SetLines(lines);
    const vtkNew<vtkPolyDataMapper> mapper;
    mapper->SetInputData(shape);
    vtkNew<vtkActor> actor;
    actor->SetMapper(mapper);
    // Pictures are read back in the order of Qt's bytes, which exchanges red and blue.
    actor->GetProperty()->SetColor(colour.blueF(), colour.greenF(), colour.redF());
    actor->GetProperty()->LightingOff();
    return actor;
}

} // namespace

struct MapRenderer::Parts
{
    /// What was last drawn for a panel.
    struct Drawn
    {
        std::shared_ptr<const Field> field;
        ColourScale scale;
        QImage picture;
    };

    void lookAt(const QRectF& cells, QSize pixels);
    QImage draw(const QImage& cells);

    VtkCanvas canvas;
    vtkNew<vtkImageData> image;
    std::vector<Drawn> drawn;
    QRectF visible;
    QSize size;
};

MapRenderer::MapRenderer()
{
    const auto lock = VtkCanvas::lock();
    m_parts = std::make_unique<Parts>();

    const vtkNew<vtkImageSliceMapper> mapper;
    mapper->SetInputData(m_parts->image);
    mapper->BorderOn();
    m_parts->image->SetOrigin(0.5, 0.5, 0);
    const vtkNew<vtkImageSlice> slice;
    slice->SetMapper(mapper);
    slice->GetProperty()->SetInterpolationTypeToNearest();
    m_parts->canvas.scene().AddViewProp(slice);
}

MapRenderer::~MapRenderer()
{
    const auto lock = VtkCanvas::lock();
    m_parts.reset();
}

void MapRenderer::Parts::lookAt(const QRectF& cells, QSize pixels)
{
    if (visible == cells && size == pixels)
        return;
    drawn.clear();
    visible = cells;
    size = pixels;
    vtkCamera* camera = canvas.scene().GetActiveCamera();
    camera->SetFocalPoint(visible.center().x(), visible.center().y(), 0);
    camera->SetPosition(visible.center().x(), visible.center().y(), 10);
    camera->SetClippingRange(1, 20);
    camera->SetParallelScale(visible.height() / 2);
    camera->SetExplicitAspectRatio(visible.width() / visible.height());
    camera->SetUseExplicitAspectRatio(true);
}

// VTK's y axis points up and its pictures start at the bottom. Row numbers serve as y, which
// mirrors the map on the way in and back on the way out. Colour bytes keep their order too.
QImage MapRenderer::Parts::draw(const QImage& cells)
{
    image->SetDimensions(cells.width(), cells.height(), 1);
    image->AllocateScalars(VTK_UNSIGNED_CHAR, 4);
    std::memcpy(image->GetScalarPointer(), cells.constBits(), cells.sizeInBytes());
    image->Modified();

    return canvas.render(size, QImage::Format_RGB32);
}

std::vector<QImage> MapRenderer::render(const std::vector<MapPanel>& panels, const QRectF& visible,
                                        QSize size)
{
    const auto lock = VtkCanvas::lock();
    Parts& parts = *m_parts;
    parts.lookAt(visible, size);
    parts.drawn.resize(panels.size());
    std::vector<QImage> pictures(panels.size());
    for (size_t i = 0; i < panels.size(); ++i) {
        const MapPanel& panel = panels[i];
        Parts::Drawn& drawn = parts.drawn[i];
        if (drawn.field != panel.field || drawn.scale != panel.scale)
            drawn = {panel.field, panel.scale,
                     panel.field ? parts.draw(panel.scale.picture(*panel.field)) : QImage()};
        pictures[i] = drawn.picture;
    }
    return pictures;
}

QImage MapRenderer::renderGeography(const MapView& view, QSize size, const QPalette& palette)
{
    // At twice the size, which smooths the lines when it is scaled down.
    const QRectF& cells = view.visible();
    const auto part = [](const Axis& axis, double first, double last, int count) {
        return Axis::between(axis.at(first - 0.5), axis.at(last - 0.5), 2 * count);
    };
    const Grid grid{part(view.grid().latitude, cells.top(), cells.bottom(), size.height()),
                    part(view.grid().longitude, cells.left(), cells.right(), size.width())};
    const Field land = landMask(grid);
    QImage ground(grid.columns(), grid.rows(), QImage::Format_RGB32);
    const std::array colours{palette.base().color().rgb(), palette.alternateBase().color().rgb()};
    std::ranges::transform(land.values(), reinterpret_cast<QRgb*>(ground.bits()),
                           [&](float isLand) { return colours[isLand > 0]; });

    using enum Outline::Kind;
    const std::vector<Outline> outlines = outlinesNear(grid);
    const auto lock = VtkCanvas::lock();
    const std::array actors{
        outlineActor(outlines, {Coast, Lake}, grid, palette.placeholderText().color()),
        outlineActor(outlines, {Border}, grid, palette.color(QPalette::Disabled, QPalette::Text))};
    m_parts->lookAt(ground.rect(), ground.size());
    for (vtkActor* actor : actors)
        m_parts->canvas.scene().AddActor(actor);
    const QImage picture = m_parts->draw(ground);
    for (vtkActor* actor : actors)
        m_parts->canvas.scene().RemoveActor(actor);
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString MapRenderer::driver() const
{
    const auto lock = VtkCanvas::lock();
    return m_parts->canvas.driver();
}

} // namespace solarflow
