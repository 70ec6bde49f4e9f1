#include "ui/maps/MapPainting.h"

#include "ui/Theme.h"
#include "ui/Wording.h"

#include <QPainter>

namespace solarflow {
namespace {

constexpr int gap = 14;
constexpr int tickLength = 3;

QFont tickFont(const QFont& font)
{
    return scaledFont(font, 0.85);
}

int barHeight(const QFont& font)
{
    return qRound(8 * lineScale(font));
}

int titleHeight(const QFont& font)
{
    return QFontMetrics(font).height() + 6;
}

/// Centred on `x` as far as the span from `left` to `right` allows.
void paintLabel(QPainter& painter, const QString& text, double x, int top, int left, int right)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int width = metrics.horizontalAdvance(text);
    painter.drawText(std::max(left, std::min(qRound(x - width / 2.0), right - width)),
                     top + metrics.ascent(), text);
}

std::vector<double> ticksThatFit(const ColourScale& scale, int length, const QFontMetrics& metrics)
{
    // A label at either end is pushed inwards.
    const auto reach = [&](double tick) {
        const bool isEnd = scale.position(tick) < 0.01 || scale.position(tick) > 0.99;
        return metrics.horizontalAdvance(tickText(tick)) * (isEnd ? 1 : 0.5) + 2;
    };
    const auto collide = [&](double left, double right) {
        return (scale.position(right) - scale.position(left)) * length < reach(left) + reach(right);
    };
    for (int most = length / metrics.horizontalAdvance("−0000") + 1;; --most)
        if (std::vector<double> ticks = scale.ticks(most);
            most <= 3 || std::ranges::adjacent_find(ticks, collide) == ticks.end())
            return ticks;
}

int captionHeight(const std::vector<MapPanel>& panels, const QFont& font)
{
    const bool hasAny =
        std::ranges::any_of(panels, [](const MapPanel& panel) { return !panel.caption.isEmpty(); });
    return hasAny ? QFontMetrics(font).height() : 0;
}

void useTickStyle(QPainter& painter, const QPalette& palette, const QFont& font)
{
    painter.setFont(tickFont(font));
    painter.setPen(palette.placeholderText().color());
}

} // namespace

void paintMapCoordinates(QPainter& painter, const QRect& frame, const MapView& view,
                         bool withLatitudes, const QPalette& palette, const QFont& font)
{
    useTickStyle(painter, palette, font);
    const Grid& grid = view.grid();
    const QRectF& visible = view.visible();
    const QFontMetrics metrics = painter.fontMetrics();
    const int bottom = frame.bottom() + 1;
    for (const double longitude : roundTicks(
             grid.longitude.at(visible.left() - 0.5), grid.longitude.at(visible.right() - 0.5),
             frame.width() / metrics.horizontalAdvance("000.00°W") + 1)) {
        const int x =
            std::min(int(view.toPixels(view.place(0, longitude), frame).x()), frame.right());
        painter.drawLine(x, bottom, x, bottom + tickLength - 1);
        paintLabel(painter, grid.isGeographic ? longitudeText(longitude) : tickText(longitude), x,
                   bottom + tickLength, frame.left(), frame.right());
    }
    if (!withLatitudes)
        return;
    for (const double latitude :
         roundTicks(grid.latitude.at(visible.bottom() - 0.5), grid.latitude.at(visible.top() - 0.5),
                    frame.height() / (4 * metrics.height()) + 1)) {
        const int y =
            std::min(int(view.toPixels(view.place(latitude, 0), frame).y()), frame.bottom());
        painter.drawLine(frame.left() - tickLength, y, frame.left() - 1, y);
        painter.drawText(
            QRect(frame.left() - 100, std::max(y, metrics.height() / 2) - 20, 98 - tickLength, 40),
            Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
            grid.isGeographic ? latitudeText(latitude) : tickText(latitude));
    }
}

void paintColourBar(QPainter& painter, const QRect& maps, const ColourScale& scale,
                    const QPalette& palette, const QFont& font)
{
    if (scale.map == ColourMap::Rgb)
        return;
    useTickStyle(painter, palette, font);
    const QFontMetrics metrics = painter.fontMetrics();
    const int unitsWidth = scale.units.isEmpty() ? 0 : metrics.horizontalAdvance(scale.units) + 6;
    const int length = std::min(maps.width() - unitsWidth, qRound(460 * lineScale(font)));
    const QRect bar(maps.center().x() + 1 - (length + unitsWidth) / 2,
                    maps.bottom() + tickLength + metrics.height() + 6, length, barHeight(font));
    QImage gradient(256, 1, QImage::Format_RGB32);
    for (int i = 0; i < gradient.width(); ++i)
        gradient.setPixel(i, 0, scale.colourAt(i / 255.0));
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), palette.midlight());
    painter.drawImage(bar, gradient);
    painter.drawText(QRect(bar.right() + 7, bar.center().y() - 20, unitsWidth, 40),
                     Qt::AlignVCenter, scale.units);
    for (const double tick : ticksThatFit(scale, length, metrics)) {
        const int x = bar.left() + qRound(scale.position(tick) * (length - 1));
        painter.drawLine(x, bar.bottom() + 1, x, bar.bottom() + tickLength);
        paintLabel(painter, tickText(tick), x, bar.bottom() + tickLength, maps.left(),
                   maps.right() + 1);
    }
}

std::vector<QRect> layOutMaps(const QRect& area, const std::vector<MapPanel>& panels, int columns,
                              const Grid& grid, const QFont& font)
{
    const auto count = int(panels.size());
    const QFontMetrics ticks(tickFont(font));
    const int left = ticks.horizontalAdvance("00.0°N") + tickLength + 4;
    const int above = titleHeight(font);
    const int below =
        2 * (tickLength + ticks.height()) + barHeight(font) + 10 + captionHeight(panels, font);
    const auto rowsFor = [count](int across) { return (count + across - 1) / across; };

    QSize size(1, 1);
    const auto [most, fewest] = columns > 0 ? std::pair(columns, columns) : std::pair(count, 1);
    columns = std::max(most, 1);
    for (int tried = most; tried >= fewest; --tried) {
        const QSize room((area.width() - left - (tried - 1) * gap) / tried,
                         area.height() / rowsFor(tried) - above - below);
        const QSize fitted = QSize(grid.columns(), grid.rows()).scaled(room, Qt::KeepAspectRatio);
        if (!fitted.isEmpty() && fitted.width() >= size.width()) {
            size = fitted;
            columns = tried;
        }
    }
    const QSize pitch(size.width() + gap, size.height() + above + below);
    const QPoint first =
        area.topLeft() + QPoint(left + (area.width() - left + gap - columns * pitch.width()) / 2,
                                above + (area.height() - rowsFor(columns) * pitch.height()) / 2);
    std::vector<QRect> frames(count);
    for (int i = 0; i < count; ++i)
        frames[i] = {first + QPoint(i % columns * pitch.width(), i / columns * pitch.height()),
                     size};
    return frames;
}

void paintMapTitle(QPainter& painter, const QRect& frame, const QString& title,
                   const QString& value, const QPalette& palette, const QFont& font)
{
    const QRect line(frame.left(), frame.top() - titleHeight(font), frame.width(),
                     titleHeight(font));
    painter.setFont(font);
    painter.setPen(palette.text().color());
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, value);
    const int room =
        line.width() - (value.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(value) + 8);
    painter.setFont(fittedFont(scaledFont(font, 1, QFont::DemiBold), title, line.width()));
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, room));
}

void paintMapAxes(QPainter& painter, const std::vector<QRect>& frames,
                  const std::vector<MapPanel>& panels, const MapView& view, const QPalette& palette,
                  const QFont& font)
{
    const int captions = captionHeight(panels, font);
    QRect run;
    for (size_t i = 0; i < frames.size(); ++i) {
        paintMapCoordinates(painter, frames[i], view, frames[i].left() == frames[0].left(), palette,
                            font);
        const QRect line(frames[i].left() - gap / 2,
                         frames[i].bottom() + tickLength + painter.fontMetrics().height() + 1,
                         frames[i].width() + gap, captions);
        if (frames[i].width() > 16 * captions)
            painter.setFont(font);
        painter.setPen(palette.text().color());
        painter.drawText(
            line, Qt::AlignCenter,
            painter.fontMetrics().elidedText(panels[i].caption, Qt::ElideRight, line.width()));
        run |= frames[i].adjusted(0, 0, 0, captions);
        const bool continues = i + 1 < frames.size() && frames[i + 1].top() == frames[i].top() &&
                               panels[i + 1].scale == panels[i].scale;
        if (!continues)
            paintColourBar(painter, std::exchange(run, {}), panels[i].scale, palette, font);
    }
}

} // namespace solarflow
