#pragma once

#include "ui/maps/Solid.h"
#include "ui/state/BackgroundTask.h"
#include "ui/widgets/Drag.h"

#include <QWidget>

namespace solarflow {

class SolidRenderer;

/// A relief or a stack with its labels and colour bar, rendered in the background.
class SolidView : public QWidget
{
    Q_OBJECT

public:
    explicit SolidView(QWidget* parent);
    ~SolidView() override;

    void showSolid(Solid solid);
    /// Asks for it to be turned further, as a drag does.
    void turnBy(QPointF degrees);

signals:
    void turned(QPointF turn);
    void failed(const QString& message);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRect frame() const;
    void requestRender();
    void paintRuler(QPainter& painter, const Solid::Camera& camera) const;
    void paintLayerNames(QPainter& painter, const Solid::Camera& camera) const;

    std::optional<Solid> m_wanted;
    std::optional<Solid> m_shown;
    QImage m_picture;
    Drag m_drag;

    /// It belongs to the task's thread.
    std::unique_ptr<SolidRenderer> m_renderer;
    BackgroundTask m_task{this};
};

} // namespace solarflow
