#include "ui/maps/VtkCanvas.h"

#include "field/Error.h"

#include <vtkCamera.h>
#include <vtkLogger.h>
#include <vtkOpenGLState.h>
#include <vtkVersion.h>

namespace solarflow {

VtkCanvas::VtkCanvas()
{
    vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
    m_renderer->GetActiveCamera()->ParallelProjectionOn();
    vtkRenderWindow* window = m_window;
    window->SetOffScreenRendering(true);
    window->SetMultiSamples(0);
    window->SwapBuffersOff();
    window->AddRenderer(m_renderer);
    window->Initialize();
    if (!window->GetInitialized())
        throw Error(Text::tr("Maps cannot be drawn, because EGL offers no OpenGL here. Start "
                             "SolarFlow with LIBGL_ALWAYS_SOFTWARE=1."));
}

std::unique_lock<std::mutex> VtkCanvas::lock()
{
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

QImage VtkCanvas::render(QSize size, QImage::Format format)
{
    vtkRenderWindow* window = m_window;
    window->SetSize(size.width(), size.height());
    window->Render();
    const std::unique_ptr<uchar[]> pixels( // NOLINT(*-c-arrays): VTK allocates it with new[].
        window->GetRGBACharPixelData(0, 0, size.width() - 1, size.height() - 1, 0));
    return QImage(pixels.get(), size.width(), size.height(), format).copy();
}

QString VtkCanvas::driver() const
{
    vtkOpenGLState* state = m_window->GetState();
    return QString("VTK %1, %2, OpenGL %3")
        .arg(vtkVersion::GetVTKVersion(), state->GetRenderer().c_str(),
             state->GetVersion().c_str());
}

} // namespace solarflow
