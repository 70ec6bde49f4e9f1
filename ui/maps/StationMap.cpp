#include "ui/maps/StationMap.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/maps/MapPainting.h"
#include "ui/maps/MapRenderer.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Paper.h"

#include <QMouseEvent>
#include <QToolTip>

namespace solarflow {
namespace {

using Station = StationMap::Station;

constexpr double markerRadius = 6;
constexpr double cellDegrees = 0.25;
constexpr double crowdDegrees = 30;
constexpr size_t fewestInCrowd = 4;

/// Antarctica is left out unless a station is there.
Grid worldFor(const std::vector<Station>& stations)
{
    const bool isPolar = std::ranges::any_of(
        stations, [](const Station& s) { return s.latitude < -55 || s.latitude > 75; });
    const auto [north, south] = isPolar ? std::pair(90.0, -90.0) : std::pair(80.0, -58.0);
    return {Axis::between(north, south, int((north - south) / cellDegrees)),
            Axis::between(-180.0, 180.0, int(360 / cellDegrees))};
}

/// Around the largest crowd of stations, with cells that are square on the ground.
std::optional<Grid> insetFor(const std::vector<Station>& stations)
{
    QPolygonF crowd;
    for (const Station& centre : stations) {
        QPolygonF near;
        for (const Station& other : stations)
            if (std::hypot(other.latitude - centre.latitude, other.longitude - centre.longitude) <
                crowdDegrees)
                near << QPointF(other.longitude, other.latitude);
        if (near.size() > crowd.size())
            crowd = near;
    }
    if (std::cmp_less(crowd.size(), fewestInCrowd))
        return std::nullopt;
    const QRectF box = crowd.boundingRect();
    constexpr double aspect = 1.6;
    const double narrowing = std::max(std::cos(qDegreesToRadians(box.center().y())), 0.2);
    const double half = 0.7 * std::max({box.height(), box.width() * narrowing / aspect, 2.0});
    const QPointF middle = box.center();
    return Grid{Axis::between(middle.y() + half, middle.y() - half, 100),
                Axis::between(middle.x() - half * aspect / narrowing,
                              middle.x() + half * aspect / narrowing, int(100 * aspect))};
}

/// The first place around a marker that lies in the frame and touches nothing that is taken.
std::optional<QRectF> placeLabel(QPointF marker, QSizeF size, const QRectF& frame,
                                 const QList<QRectF>& taken)
{
    for (const QPointF way : std::initializer_list<QPointF>{{1, 0},
                                                            {-1, 0},
                                                            {0, -1},
                                                            {0, 1},
                                                            {0.9, -0.9},
                                                            {0.9, 0.9},
                                                            {-0.9, -0.9},
                                                            {-0.9, 0.9}}) {
        QRectF label({}, size);
        label.moveCenter(marker + QPointF(way.x() * (size.width() / 2 + markerRadius + 3),
                                          way.y() * (size.height() / 2 + markerRadius + 3)));
        if (frame.contains(label) && std::ranges::none_of(taken, [&](const QRectF& other) {
                return other.intersects(label);
            }))
            return label;
    }
    return std::nullopt;
}

} // namespace

QPointF StationMap::Pane::pixelOf(double latitude, double longitude) const
{
    const double middle = view.grid().longitude.middle();
    return view.toPixels(view.place(latitude, middle + std::remainder(longitude - middle, 360)),
                         frame);
}

StationMap::StationMap()
{
    setMinimumSize(420, 220);
    connect(&m_task, &BackgroundTask::failed, this, &StationMap::failed);
}

StationMap::~StationMap()
{
    m_task.finishWith([this] { m_renderer.reset(); });
}

void StationMap::showStations(std::vector<Station> stations, const ColourScale& scale,
                              std::optional<int> chosen)
{
    m_stations = std::move(stations);
    m_scale = scale;
    m_chosen = chosen;
    const std::optional<Grid> inset = insetFor(m_stations);
    m_panes.resize(inset ? 2 : 1);
    for (size_t i = 0; i < m_panes.size(); ++i)
        if (const Grid grid = i == 0 ? worldFor(m_stations) : *inset;
            grid != m_panes[i].view.grid())
            m_panes[i] = {MapView(grid)};
    layOut();
}

QPointF StationMap::markerOf(int site) const
{
    const Station& station = *std::ranges::find(m_stations, site, &Station::site);
    const QPointF onLast = m_panes.back().pixelOf(station.latitude, station.longitude);
    return m_panes.back().frame.contains(onLast.toPoint())
               ? onLast
               : m_panes.front().pixelOf(station.latitude, station.longitude);
}

void StationMap::layOut()
{
    const int line = fontMetrics().height();
    const int beside = 3 * line;
    const auto aspectOf = [](const Pane& pane) {
        return double(pane.view.grid().columns()) / pane.view.grid().rows();
    };
    double aspects = 0;
    for (const Pane& pane : m_panes)
        aspects += aspectOf(pane);
    const int room = width() - int(m_panes.size()) * beside - 2;
    const int tallest = height() - 3 * line - 8;
    const int tall = std::max(int(std::min<double>(room / aspects, tallest)), 1);
    int left = int(room - aspects * tall) / 2;
    for (Pane& pane : m_panes) {
        pane.frame = {left + beside, 1 + (tallest - tall) / 2,
                      std::max(qRound(aspectOf(pane) * tall), 1), tall};
        left = pane.frame.right();
    }
    requestRender();
}

void StationMap::requestRender()
{
    update();
    const double ratio = sharpnessOf(*this);
    const auto isStale = [ratio](const Pane& pane) {
        return pane.drawn != pane.view || pane.picture.size() != pane.frame.size() * ratio;
    };
    if (!isVisible() || std::ranges::none_of(m_panes, isStale))
        return;
    m_task.start(
        [=, this, panes = m_panes, colours = palette()](const BackgroundTask::Request& request) {
            if (!m_renderer)
                m_renderer = std::make_unique<MapRenderer>();
            for (size_t i = 0; i < panes.size(); ++i)
                if (const Pane& pane = panes[i]; isStale(pane))
                    request.post([this, i, view = pane.view,
                                  picture = m_renderer->renderGeography(
                                      pane.view, pane.frame.size() * ratio, colours)] {
                        if (i >= m_panes.size())
                            return;
                        m_panes[i].picture = picture;
                        m_panes[i].drawn = view;
                        update();
                    });
        });
}

bool StationMap::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Station* station = stationAt(help->pos());
        QToolTip::showText(
            help->globalPos(),
            station ? plainToolTip(tr("%1: %2").arg(
                          station->name, valueText(station->value, m_scale.span(), m_scale.units)))
                    : QString(),
            this);
        return true;
    }
    if (event->type() == QEvent::PaletteChange)
        for (Pane& pane : m_panes)
            pane.picture = {};
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Resize ||
        event->type() == QEvent::Show || event->type() == QEvent::DevicePixelRatioChange)
        layOut();
    return QWidget::event(event);
}

void StationMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect all;
    for (const Pane& pane : m_panes) {
        all |= pane.frame;
        paintMapCoordinates(painter, pane.frame, pane.view, true, palette(), font());
        painter.fillRect(pane.frame.adjusted(-1, -1, 1, 1), palette().midlight());
        painter.save();
        painter.setClipRect(pane.frame);
        // Until the new picture comes, the old one follows the hand.
        const auto areaOf = [&](const MapView& other) {
            const Grid& grid = other.grid();
            const auto corner = [&](QPointF cells) {
                return pane.view.toPixels(pane.view.place(grid.latitude.at(cells.y() - 0.5),
                                                          grid.longitude.at(cells.x() - 0.5)),
                                          pane.frame);
            };
            return QRectF(corner(other.visible().topLeft()), corner(other.visible().bottomRight()));
        };
        if (!pane.picture.isNull())
            painter.drawImage(areaOf(pane.drawn), pane.picture);
        painter.setRenderHint(QPainter::Antialiasing);
        QRectF inset;
        if (&pane != &m_panes.back()) {
            inset = areaOf(m_panes.back().view);
            painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
            painter.drawRect(inset);
        }
        paintStations(painter, pane, inset.width() < pane.frame.width() / 2.0 ? inset : QRectF());
        painter.restore();
    }
    if (!all.isEmpty())
        paintColourBar(painter, all, m_scale, palette(), font());
}

void StationMap::paintStations(QPainter& painter, const Pane& pane, const QRectF& unlabelled) const
{
    QList<QRectF> taken;
    for (const Station& station : m_stations) {
        const QPointF centre = pane.pixelOf(station.latitude, station.longitude);
        const double radius = unlabelled.contains(centre) ? markerRadius * 0.6 : markerRadius;
        if (station.site == m_chosen) {
            painter.setPen(QPen(palette().accent(), 2.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, radius + 4, radius + 4);
        }
        painter.setPen(QPen(palette().text(), 1));
        painter.setBrush(QColor(std::isnan(station.value)
                                    ? m_scale.missingColour()
                                    : m_scale.colourAt(m_scale.position(station.value))));
        painter.drawEllipse(centre, radius, radius);
        taken << QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    }
    painter.setFont(scaledFont(font(), 0.85));
    QColor halo = palette().base().color();
    halo.setAlphaF(0.75F);
    for (size_t i = 0; i < m_stations.size(); ++i) {
        const QPointF centre = taken[int(i)].center();
        const QSizeF size = painter.fontMetrics().size(0, m_stations[i].name) + QSize(6, 0);
        if (const auto label = placeLabel(centre, size, pane.frame, taken);
            label && !unlabelled.contains(centre)) {
            taken << *label;
            painter.setPen(Qt::NoPen);
            painter.setBrush(halo);
            painter.drawRoundedRect(*label, 3, 3);
            painter.setPen(palette().text().color());
            painter.drawText(*label, Qt::AlignCenter, m_stations[i].name);
        }
    }
}

StationMap::Pane* StationMap::paneAt(QPointF point)
{
    const auto found = std::ranges::find_if(
        m_panes, [&](const Pane& pane) { return pane.frame.contains(point.toPoint()); });
    return found == m_panes.end() ? nullptr : &*found;
}

const Station* StationMap::stationAt(QPointF point)
{
    const Pane* pane = paneAt(point);
    if (!pane || m_stations.empty())
        return nullptr;
    const auto distance = [&](const Station& station) {
        return QLineF(point, pane->pixelOf(station.latitude, station.longitude)).length();
    };
    const Station& nearest = *std::ranges::min_element(m_stations, {}, distance);
    return distance(nearest) <= markerRadius + 4 ? &nearest : nullptr;
}

void StationMap::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
    if (event->button() == Qt::LeftButton && paneAt(m_pressed))
        m_drag.press(m_pressed);
}

void StationMap::mouseMoveEvent(QMouseEvent* event)
{
    Pane* pane = paneAt(m_pressed);
    if (const std::optional<QPointF> from = m_drag.move(event->position()); from && pane) {
        pane->view.pan(pane->view.toCells(*from, pane->frame) -
                       pane->view.toCells(event->position(), pane->frame));
        requestRender();
    }
}

void StationMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag.release())
        return;
    const Station* station = stationAt(event->position());
    emit siteChosen(station && station->site != m_chosen ? std::optional(station->site)
                                                         : std::nullopt);
}

void StationMap::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    for (Pane& pane : m_panes)
        pane.view = MapView(pane.view.grid());
    requestRender();
}

void StationMap::wheelEvent(QWheelEvent* event)
{
    Pane* pane = paneAt(event->position());
    event->setAccepted(pane != nullptr);
    if (!pane)
        return;
    pane->view.zoom(std::pow(1.25, event->angleDelta().y() / 120.0),
                    pane->view.toCells(event->position(), pane->frame));
    requestRender();
}

} // namespace solarflow
