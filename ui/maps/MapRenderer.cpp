#include "ui/maps/MapRenderer.h"

#include "field/Error.h"

#include <vtkCamera.h>
#include <vtkEGLRenderWindow.h>
#include <vtkImageData.h>
#include <vtkImageProperty.h>
#include <vtkImageSlice.h>
#include <vtkImageSliceMapper.h>
#include <vtkLogger.h>
#include <vtkNew.h>
#include <vtkRenderer.h>

#include <mutex>

namespace solarflow {

namespace {

/// Renderers on different threads still share VTK's factories and its table of OpenGL functions.
std::unique_lock<std::mutex> lockVtk()
{
    static std::mutex mutex;
    return std::unique_lock(mutex);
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

    QImage draw(const MapPanel& panel);

    vtkNew<vtkEGLRenderWindow> window;
    vtkNew<vtkRenderer> renderer;
    vtkNew<vtkImageData> image;
    std::vector<Drawn> drawn;
    QRectF visible;
    QSize size;
};

MapRenderer::MapRenderer()
{
    const auto lock = lockVtk();
    m_parts = std::make_unique<Parts>();
    vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
    const vtkNew<vtkImageSliceMapper> mapper;
    mapper->SetInputData(m_parts->image);
    mapper->BorderOn();
    m_parts->image->SetOrigin(0.5, 0.5, 0);
    const vtkNew<vtkImageSlice> slice;
    slice->SetMapper(mapper);
    slice->GetProperty()->SetInterpolationTypeToNearest();
    m_parts->renderer->AddViewProp(slice);
    m_parts->renderer->GetActiveCamera()->ParallelProjectionOn();

    vtkRenderWindow* window = m_parts->window;
    window->SetOffScreenRendering(true);
    window->SetMultiSamples(0);
    window->SwapBuffersOff();
    window->AddRenderer(m_parts->renderer);
    window->Initialize();
    if (!window->GetInitialized())
        throw Error(Text::tr("Maps cannot be drawn, because EGL offers no OpenGL here. Start "
                             "SolarFlow with LIBGL_ALWAYS_SOFTWARE=1."));
}

MapRenderer::~MapRenderer()
{
    const auto lock = lockVtk();
    m_parts.reset();
}

// VTK's y axis points up and its pictures start at the bottom. Row numbers serve as y, which
// mirrors the map on the way in and back on the way out. Colour bytes keep their order too.
QImage MapRenderer::Parts::draw(const MapPanel& panel)
{
    const QImage cells = panel.scale.picture(*panel.field);
    image->SetDimensions(cells.width(), cells.height(), 1);
    image->AllocateScalars(VTK_UNSIGNED_CHAR, 4);
    std::memcpy(image->GetScalarPointer(), cells.constBits(), cells.sizeInBytes());
    image->Modified();
    window->Render();

    const std::unique_ptr<uchar[]> pixels( // NOLINT(*-c-arrays): VTK allocates it with new[].
        window->GetRGBACharPixelData(0, 0, size.width() - 1, size.height() - 1, 0));
    return QImage(pixels.get(), size.width(), size.height(), QImage::Format_RGB32).copy();
}

std::vector<QImage> MapRenderer::render(const std::vector<MapPanel>& panels, const QRectF& visible,
                                        QSize size)
{
    const auto lock = lockVtk();
    Parts& parts = *m_parts;
    if (parts.visible != visible || parts.size != size) {
        parts.drawn.clear();
        parts.visible = visible;
        parts.size = size;
        parts.window->SetSize(size.width(), size.height());
        vtkCamera* camera = parts.renderer->GetActiveCamera();
        camera->SetFocalPoint(visible.center().x(), visible.center().y(), 0);
        camera->SetPosition(visible.center().x(), visible.center().y(), 10);
        camera->SetClippingRange(1, 20);
        camera->SetParallelScale(visible.height() / 2);
        camera->SetExplicitAspectRatio(visible.width() / visible.height());
        camera->SetUseExplicitAspectRatio(true);
    }
    parts.drawn.resize(panels.size());
    std::vector<QImage> pictures(panels.size());
    for (size_t i = 0; i < panels.size(); ++i) {
        const MapPanel& panel = panels[i];
        Parts::Drawn& drawn = parts.drawn[i];
        if (drawn.field != panel.field || drawn.scale != panel.scale)
            drawn = {panel.field, panel.scale, panel.field ? parts.draw(panel) : QImage()};
        pictures[i] = drawn.picture;
    }
    return pictures;
}

} // namespace solarflow
