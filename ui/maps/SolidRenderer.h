#pragma once

#include "ui/maps/Solid.h"

namespace solarflow {

class VtkCanvas;

/// Draws reliefs and stacks with VTK. It must be made, used and destroyed on one thread.
class SolidRenderer
{
public:
    /// Throws Error if no OpenGL context can be had.
    SolidRenderer();
    ~SolidRenderer();

    /// `size` is in real pixels. Cells keep their own colours; only a relief is shaded.
    QImage render(const Solid& solid, QSize size, const QColor& background);

private:
    std::unique_ptr<VtkCanvas> m_canvas;
};

} // namespace solarflow
