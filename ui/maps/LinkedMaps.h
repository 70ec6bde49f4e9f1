#pragma once

#include "ui/maps/MapOverlay.h"
#include "ui/maps/MapPanel.h"
#include "ui/state/BackgroundTask.h"
#include "ui/widgets/Drag.h"

#include <QWidget>

namespace solarflow {

class MapRenderer;

/// Maps of one site that share pan, zoom and cursor. They are rendered in the background, and a
/// map's title and values change only together with its picture.
class LinkedMaps : public QWidget
{
    Q_OBJECT

public:
    explicit LinkedMaps(QWidget* parent = nullptr);
    ~LinkedMaps() override;

    /// Pan and zoom are kept if the grid is the same. See layOutMaps() for `columns`.
    void showPanels(const Site& site, std::vector<MapPanel> panels, int columns = 0);
    void setMarkedCell(std::optional<Cell> cell);
    /// Where panels with two fields change from one to the other, from 0 at the left to 1.
    void setDivider(double share);
    /// Shows a line on every map, in MapView's coordinates.
    void setLine(const QLineF& line);
    /// Makes a drag with Shift draw a line.
    void allowLines() { m_allowsLines = true; }
    void zoom(double factor);
    /// As the option "zoom" has it: the left, top and width in cells, or nothing for the whole.
    void setZoom(const QList<double>& zoom);
    /// Asks for the mark to move, starting from the middle if there is none.
    void moveMark(int down, int right);

    /// What is on the screen.
    const std::vector<MapPanel>& panels() const { return m_shown.panels; }
    std::vector<QRect> frames() const { return framesOf(m_shown); }
    /// A panel's value under the cursor, or else at the mark, as it is shown above the map.
    QString readout(size_t panel) const;

signals:
    void cellPicked(solarflow::Cell cell);
    /// "48.3°N 105.1°W", or nothing when the cursor leaves the maps.
    void hovered(const QString& place);
    void lineDrawn(const QLineF& line);
    void dividerDragged(double share);
    /// By the user.
    void zoomed(const QList<double>& zoom);
    void rendered();
    void failed(const QString& message);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Content
    {
        Site site;
        MapView view;
        std::vector<MapPanel> panels;
        int columns = 0;
        /// For each panel's field, and then for each one's right field.
        std::vector<QImage> pictures;
        QImage overlay;
    };

    enum class Gesture { Pan, Draw, Divide };

    std::vector<QRect> framesOf(const Content& content) const;
    /// In MapView's coordinates, if the point is on a map.
    std::optional<QPointF> cellsAt(QPointF point) const;
    QRect frameAt(QPointF point) const;
    double dividerIn(const QRect& frame) const { return frame.left() + m_divider * frame.width(); }
    void requestRender();
    void applyZoom();
    void announceZoom();
    void setHoveredCell(std::optional<Cell> cell);
    void paintCursors(QPainter& painter, const QRect& frame) const;

    Content m_wanted;
    Content m_shown;
    QList<double> m_zoom;
    std::optional<Cell> m_marked;
    std::optional<Cell> m_hovered;
    double m_divider = 0.5;
    std::optional<QLineF> m_line;
    bool m_allowsLines = false;
    Drag m_drag;
    Gesture m_gesture = Gesture::Pan;
    QPointF m_pressed;

    // These two belong to the task's thread.
    std::unique_ptr<MapRenderer> m_renderer;
    MapOverlay m_overlay;
    BackgroundTask m_task{this};
};

} // namespace solarflow
