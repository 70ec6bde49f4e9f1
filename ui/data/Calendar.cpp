#include "ui/data/Calendar.h"

#include "ui/Theme.h"
#include "ui/Wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace solarflow {
namespace {

using namespace std::chrono_literals;

constexpr int hoursPerDay = 24;
constexpr double smallSize = 0.85;

} // namespace

Coverage Coverage::of(const SampleSource& data, std::optional<int> site,
                      const std::vector<Dropped>& dropped)
{
    std::vector<std::pair<Time, Hour>> all;
    all.reserve(dropped.size() + data.samples().size());
    for (const auto& [tile, interval, reason] : dropped)
        all.emplace_back(interval.start, Hour{.rejection = reason});
    for (size_t i = 0; i < data.samples().size(); ++i)
        if (const SampleInfo& info = data.samples()[i]; !site || info.site == site)
            all.emplace_back(info.interval.start, Hour{i, info.split});

    const auto [first, last] = std::ranges::minmax(all, {}, &std::pair<Time, Hour>::first);
    Coverage coverage{std::chrono::floor<std::chrono::days>(first.first)};
    coverage.days = int((last.first - coverage.first) / 24h) + 1;
    for (const auto& [time, hour] : all)
        if (Hour& known = coverage.hours[int((time - coverage.first) / 1h)]; !known.sample)
            known = hour;
    return coverage;
}

Calendar::Calendar()
{
    setAccessibleName(tr("Coverage by day and hour"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void Calendar::setCoverage(Coverage coverage)
{
    m_coverage = std::move(coverage);
    m_picture = {};
    moveCursor({});
}

QRect Calendar::frame() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(3 * line, 2 * line + 10, -2, -line - 4);
}

QRectF Calendar::rectOf(Time time) const
{
    const QRectF area = frame();
    const auto [day, hour] = std::div(int((time - m_coverage.first) / 1h), hoursPerDay);
    const QSizeF size(area.width() / m_coverage.days, area.height() / hoursPerDay);
    return {area.topLeft() + QPointF(day * size.width(), hour * size.height()), size};
}

QColor Calendar::colourOf(const Coverage::Hour& hour) const
{
    // The test split takes the accent.
    if (hour.sample)
        return seriesColour(palette(), (int(hour.split) + 1) % 3);
    if (!hour.rejection)
        return palette().window().color();
    return hour.rejection == Rejection::Dark ? palette().midlight().color()
                                             : palette().placeholderText().color();
}

QString Calendar::cursorText() const
{
    if (!m_cursor)
        return {};
    const Interval period = Interval::hourFrom(m_coverage.first + std::chrono::hours(*m_cursor));
    QString what = tr("No data");
    if (const auto found = m_coverage.hours.find(*m_cursor); found != m_coverage.hours.end())
        what = translated(found->second.sample ? splitName(found->second.split)
                                               : rejectionName(*found->second.rejection));
    return tr("%1, %2 · %3").arg(dayText(period), hoursText(period), what);
}

void Calendar::paintHeading(QPainter& painter) const
{
    const int line = fontMetrics().height();
    painter.setFont(scaledFont(font(), 1, QFont::DemiBold));
    painter.drawText(QRect(0, 0, width(), line), Qt::AlignLeft, accessibleName());
    painter.setFont(scaledFont(font(), smallSize));
    painter.drawText(QRect(0, line + 3, width() - 2, line), Qt::AlignRight | Qt::AlignVCenter,
                     cursorText());

    QList<std::pair<QString, Coverage::Hour>> key;
    for (const Split split : {Split::Train, Split::Validation, Split::Test})
        key.append({translated(splitName(split)), {0, split}});
    key.append({translated(rejectionName(Rejection::Dark)), {.rejection = Rejection::Dark}});
    key.append({tr("Dropped otherwise"), {.rejection = Rejection::NoCoarse}});
    painter.setPen(palette().placeholderText().color());
    int x = 0;
    for (const auto& [name, hour] : key) {
        painter.fillRect(x, line + line / 2 - 2, 10, 10, colourOf(hour));
        painter.drawText(QRect(x + 15, line + 3, width(), line), Qt::AlignVCenter, name);
        x += painter.fontMetrics().horizontalAdvance(name) + 30;
    }
}

void Calendar::paintAxes(QPainter& painter) const
{
    const QRect area = frame();
    const int line = fontMetrics().height();
    for (int hour = 0; hour <= hoursPerDay; hour += 6)
        painter.drawText(QRect(0, area.top() + area.height() * hour / hoursPerDay - line / 2,
                               area.left() - 6, line),
                         Qt::AlignRight | Qt::AlignVCenter,
                         hour == 0 ? tr("0 UTC") : QLocale().toString(hour));
    // Over more than a few months, only their first days are named.
    int free = 0;
    for (int i = 0; i < m_coverage.days; ++i) {
        const Day day = m_coverage.first + std::chrono::days(i);
        const auto x = int(rectOf(day).left());
        if (x < free ||
            (m_coverage.days > 100 && unsigned(std::chrono::year_month_day(day).day()) != 1))
            continue;
        const QString name = dayText({day, day});
        free = x + painter.fontMetrics().horizontalAdvance(name) + 16;
        if (free - 12 > width())
            break;
        painter.drawLine(x, area.bottom() + 1, x, area.bottom() + 8);
        painter.drawText(QRect(x + 4, area.bottom() + 4, width(), line), Qt::AlignVCenter, name);
    }
}

void Calendar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintHeading(painter);
    if (m_coverage.days == 0)
        return;
    const QSize size = frame().size() * devicePixelRatio();
    if (m_picture.size() != size || m_paletteKey != palette().cacheKey()) {
        QImage cells(m_coverage.days, hoursPerDay, QImage::Format_RGB32);
        cells.fill(colourOf({}));
        for (const auto& [index, hour] : m_coverage.hours)
            cells.setPixelColor(index / hoursPerDay, index % hoursPerDay, colourOf(hour));
        // Days that share a pixel are blended, so that none goes unseen.
        if (cells.width() > size.width())
            cells = cells.scaled(size.width(), hoursPerDay, Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
        m_picture = cells.scaled(size);
        m_paletteKey = palette().cacheKey();
    }
    painter.drawImage(frame(), m_picture);
    paintAxes(painter);
    if (m_cursor) {
        painter.setPen(QPen(palette().text(), 1.5));
        painter.drawRect(rectOf(m_coverage.first + std::chrono::hours(*m_cursor)));
    }
}

void Calendar::moveCursor(std::optional<int> hour)
{
    m_cursor = hour;
    setAccessibleDescription(cursorText());
    update();
}

void Calendar::choose()
{
    if (const auto found = m_coverage.hours.find(m_cursor.value_or(-1));
        found != m_coverage.hours.end() && found->second.sample)
        emit sampleChosen(*found->second.sample);
}

void Calendar::mouseMoveEvent(QMouseEvent* event)
{
    const QRect area = frame();
    const QPoint place = event->pos() - area.topLeft();
    if (m_coverage.days == 0 || !area.contains(event->pos()))
        moveCursor({});
    else
        moveCursor(int((place.x() + 0.5) * m_coverage.days / area.width()) * hoursPerDay +
                   place.y() * hoursPerDay / area.height());
}

void Calendar::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    choose();
}

void Calendar::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, int> steps{{Qt::Key_Left, -hoursPerDay},
                                {Qt::Key_Right, hoursPerDay},
                                {Qt::Key_Up, -1},
                                {Qt::Key_Down, 1}};
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose();
    else if (steps.contains(event->key()) && m_coverage.days > 0)
        moveCursor(std::clamp(m_cursor ? *m_cursor + steps[event->key()] : hoursPerDay / 2, 0,
                              m_coverage.days * hoursPerDay - 1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace solarflow
