#pragma once

#include "ui/widgets/Drag.h"
#include "ui/widgets/Sheet.h"

#include <QMap>

namespace solarflow {

class PlotCanvas;

/// A titled plot in the theme's colours, with its key under the title. The wheel zooms, a drag
/// pans, and a double click shows all again.
class Plot : public QWidget
{
    Q_OBJECT

public:
    struct Axis
    {
        QString label;
        bool isLogarithmic = false;
        bool isReversed = false;
        /// Named places; without any, the ticks are round numbers.
        QMap<double, QString> ticks{};
        /// Without one, the axis fits what is plotted.
        std::optional<std::pair<double, double>> range{};
    };

    struct Line
    {
        /// For the key; a line without a name is left out of it.
        QString name;
        QList<double> x;
        QList<double> y;
        /// For seriesColour().
        int colour = 0;
        bool isDashed = false;
        bool hasDots = false;
        /// Half the length of each point's error bar, or none.
        QList<double> errors{};
    };

    /// Unjoined points under the lines, which can be picked by a click, or by Up, Down and Enter.
    struct Scatter
    {
        QString name;
        QList<double> x{};
        QList<double> y{};
        /// What pointPicked() gives for each.
        QList<size_t> ids{};
        int colour = 0;
        /// For a point's tool tip.
        std::function<QString(size_t id)> describe{};
    };

    struct Content
    {
        QString title;
        Axis x{};
        Axis y{};
        QList<Line> lines{};
        /// A point to emphasise.
        std::optional<QPointF> mark{};
        /// Shown in place of the plot when there is nothing in it.
        QString placeholder{};
        Scatter scatter{};

        bool isEmpty() const { return lines.isEmpty() && scatter.ids.isEmpty(); }
    };

    explicit Plot(QWidget* parent = nullptr);

    /// A zoom is kept.
    void setContent(Content content);
    const Content& content() const { return m_content; }
    /// Where a point was last drawn.
    QPointF pixelOf(double x, double y) const;

    /// A row for each point of some plots that have the same axes.
    static Sheet numbersOf(const QList<const Plot*>& plots);

signals:
    void clicked(double x);
    void pointPicked(size_t id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// Returns where it ends.
    int paintHeading(QPainter& painter) const;
    /// An index into the scatter, or -1.
    int pointNear(QPointF pixel) const;
    void highlight(int point);
    /// Shows what is now drawn within these pixels.
    void zoomTo(const QRectF& pixels);

    Content m_content;
    PlotCanvas* m_canvas;
    /// The values at the bottom left and top right corners.
    std::optional<QLineF> m_zoom;
    int m_highlighted = -1;
    Drag m_drag;
};

} // namespace solarflow
