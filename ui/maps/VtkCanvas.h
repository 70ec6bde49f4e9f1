#pragma once

#include <QImage>

#include <vtkEGLRenderWindow.h>
#include <vtkNew.h>
#include <vtkRenderer.h>

#include <mutex>

namespace solarflow {

/// A VTK scene with a parallel projection, off screen through EGL, so it needs no display and no
/// OpenGL from one. It is made, used and destroyed on one thread, and only under lock().
class VtkCanvas
{
public:
    /// Throws Error if no OpenGL context can be had.
    VtkCanvas();

    /// Canvases on different threads still share VTK's factories and its table of OpenGL functions.
    static std::unique_lock<std::mutex> lock();

    vtkRenderer& scene() const { return *m_renderer; }
    /// Bottom row first, with VTK's red, green, blue and alpha bytes taken to be in `format`.
    QImage render(QSize size, QImage::Format format);
    /// Who makes OpenGL's driver, and its version.
    QString driver() const;

private:
    vtkNew<vtkEGLRenderWindow> m_window;
    vtkNew<vtkRenderer> m_renderer;
};

} // namespace solarflow
