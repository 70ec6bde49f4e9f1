#include "ui/maps/SolidView.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/maps/MapPainting.h"
#include "ui/maps/SolidRenderer.h"
#include "ui/widgets/Paper.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace solarflow {
namespace {

constexpr double degreesPerPixel = 0.25;

void paintLabel(QPainter& painter, QPointF place, Qt::Alignment side, const QString& text)
{
    painter.drawText(QRectF(place, QSizeF()), int(side) | Qt::TextDontClip, text);
}

} // namespace

SolidView::SolidView(QWidget* parent) : QWidget(parent)
{
    setCursor(Qt::OpenHandCursor);
    connect(&m_task, &BackgroundTask::failed, this, &SolidView::failed);
}

SolidView::~SolidView()
{
    m_task.finishWith([this] { m_renderer.reset(); });
}

void SolidView::showSolid(Solid solid)
{
    setAccessibleName(solid.title);
    m_wanted = std::move(solid);
    requestRender();
}

void SolidView::turnBy(QPointF degrees)
{
    if (m_wanted)
        emit turned(m_wanted->allowed(m_wanted->allowed(m_wanted->turn) + degrees));
}

QRect SolidView::frame() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(3 * line, line + 6, -2 * line, -7 * line / 2);
}

void SolidView::requestRender()
{
    if (m_task.defers([this] { requestRender(); }) || !m_wanted || frame().isEmpty())
        return;
    m_task.start([this, solid = *m_wanted, size = frame().size() * sharpnessOf(*this),
                  background = palette().base().color()](const BackgroundTask::Request& request) {
        if (!m_renderer)
            m_renderer = std::make_unique<SolidRenderer>();
        request.post([=, this, picture = m_renderer->render(solid, size, background)] {
            m_shown = solid;
            m_picture = picture;
            update();
        });
    });
}

bool SolidView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::DevicePixelRatioChange)
        requestRender();
    return QWidget::event(event);
}

void SolidView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_shown)
        return;
    QPainter painter(this);
    const QRect area = frame();
    painter.drawImage(area, m_picture);
    paintMapTitle(painter, area, m_shown->title, {}, palette(), font());
    paintColourBar(painter, area, m_shown->layers.front().scale, palette(), font());
    painter.translate(area.topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(QPen(palette().placeholderText(), lineScale(font())));
    if (m_shown->kind == Solid::Kind::Relief)
        paintRuler(painter, m_shown->cameraFor(area.size()));
    else
        paintLayerNames(painter, m_shown->cameraFor(area.size()));
}

void SolidView::paintRuler(QPainter& painter, const Solid::Camera& camera) const
{
    const std::array corners = m_shown->corners(0);
    const QVector3D foot =
        std::ranges::min(corners, {}, [&](QVector3D corner) { return camera.pixelOf(corner).x(); });
    const QPointF tick(fontMetrics().height() / 4.0, 0);
    const auto at = [&](int sign) {
        return camera.pixelOf(foot + QVector3D(0, 0, float(sign) * Solid::reliefHeight)) - tick;
    };
    painter.drawLine(at(-1), at(1));
    // Seen from straight above, it has no length.
    if (QLineF(at(0), at(1)).length() > painter.fontMetrics().height())
        for (const int sign : {-1, 0, 1}) {
            painter.drawLine(at(sign), at(sign) - tick);
            paintLabel(painter, at(sign) - 2 * tick, Qt::AlignRight | Qt::AlignVCenter,
                       tickText(sign * m_shown->highest));
        }
    paintLabel(painter, at(1) - 2 * tick.transposed(), Qt::AlignHCenter | Qt::AlignBottom,
               m_shown->layers.front().scale.units);
    if (!m_shown->grid.isGeographic)
        return;
    // Of the two, only the side that faces the viewer is free of the relief.
    const bool seesSouth = camera.right.x() >= 0;
    const QVector3D side(0, (seesSouth ? -1 : 1) * float(m_shown->half().height() + 0.55), 0);
    paintLabel(painter, camera.pixelOf(side), Qt::AlignCenter,
               seesSouth ? tr("South") : tr("North"));
}

void SolidView::paintLayerNames(QPainter& painter, const Solid::Camera& camera) const
{
    const std::vector<MapPanel>& layers = m_shown->layers;
    // From front to back, so that a frame or a name is left out where a nearer one is.
    QPainterPath free;
    free.addRect(rect().translated(-frame().topLeft()));
    std::optional<double> nearerName;
    for (size_t i = layers.size(); i-- > 0;) {
        QPolygonF outline;
        for (const QVector3D corner : m_shown->corners(i))
            outline << camera.pixelOf(corner);
        painter.save();
        painter.setClipPath(free);
        painter.setOpacity(layers[i].field ? 1 : 0.25);
        painter.drawPolygon(outline);
        painter.restore();
        if (!layers[i].field)
            continue;
        QPainterPath card;
        card.addPolygon(outline);
        free -= card;
        const QString name = layers[i].title + "\n" + layers[i].caption;
        const QPointF place = std::ranges::max(outline.mid(0, 2), {}, &QPointF::y);
        if (nearerName &&
            std::abs(*nearerName - place.x()) < painter.fontMetrics().size(0, name).width() + 4)
            continue;
        nearerName = place.x();
        paintLabel(painter, place, Qt::AlignHCenter | Qt::AlignTop, name);
    }
}

void SolidView::mousePressEvent(QMouseEvent* event)
{
    m_drag.press(event->position());
}

void SolidView::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<QPointF> from = m_drag.move(event->position())) {
        const QPointF way = (event->position() - *from) * degreesPerPixel;
        turnBy({-way.x(), way.y()});
    }
}

void SolidView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.release();
}

void SolidView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    emit turned({});
}

} // namespace solarflow
