#pragma once

#include "ui/widgets/Plot.h"

#include <qcustomplot.h>

namespace solarflow {

/// A Plot's axes and data. It is never shown: it paints straight on to its owner, so that a saved
/// figure is made of lines and text rather than pixels.
class PlotCanvas : public QCustomPlot
{
public:
    explicit PlotCanvas(QWidget* owner);

    /// In the owner's coordinates, palette and font.
    void paint(QCPPainter& painter, const QRect& area, const Plot::Content& content);

    static QPen penOf(const Plot::Line& line, const QWidget& owner);

private:
    class Dots;

    void addLine(const Plot::Line& line, bool isLogarithmic);

    Dots* m_dots;
};

} // namespace solarflow
