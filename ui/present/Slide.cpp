#include "ui/present/Slide.h"

#include "ui/Theme.h"
#include "ui/maps/LinkedMaps.h"
#include "ui/maps/SolidView.h"
#include "ui/widgets/Labels.h"

namespace solarflow {

Slide::Staging Slide::Staging::of(const Selection& selection, const QString& note)
{
    return {numbersIn(selection.option("zoom")), numbersIn(selection.option("turn")), note};
}

Slide::Slide(QWidget* parent)
    : QWidget(parent), m_maps(new LinkedMaps(this)), m_solid(new SolidView(this)),
      m_plot(new Plot(this))
{
    fillWith(this, QPalette::Base);
    m_maps->setMinimumSize(1, 1);
    m_maps->setFocusPolicy(Qt::NoFocus);
    m_plot->setMinimumSize(1, 1);
    connect(m_maps, &LinkedMaps::failed, this, &Slide::failed);
    connect(m_solid, &SolidView::failed, this, &Slide::failed);
    showMessage(tr("Computing…"));
}

void Slide::showContent(const SlideContent& content, const Staging& staging)
{
    m_content = content;
    m_note = staging.note;
    m_message.clear();
    setAccessibleName(content.heading);
    setAccessibleDescription(content.caption);
    layOut();
    m_maps->setZoom(staging.zoom);
    m_maps->showPanels(content.site, content.maps);
    if (m_content.solid) {
        m_content.solid->turn = {staging.turn.value(0), staging.turn.value(1)};
        m_solid->showSolid(*m_content.solid);
    }
    m_plot->setContent(content.plot);
}

void Slide::showMessage(const QString& message)
{
    m_content = {};
    m_message = message;
    setAccessibleName(message);
    layOut();
}

void Slide::resizeEvent(QResizeEvent* /*event*/)
{
    QFont sized = font();
    sized.setPointSizeF(std::max(std::min(height() / 47.0, width() / 78.0), 1.0) * 72 /
                        logicalDpiY());
    // Hinted letters would not grow evenly, and would space badly in a PDF.
    sized.setHintingPreference(QFont::PreferNoHinting);
    setFont(sized);
    layOut();
}

void Slide::layOut()
{
    const int line = fontMetrics().height();
    const QRect inner = rect().adjusted(2 * line, line, -2 * line, -line * 2 / 3);
    m_header = {inner.topLeft(), QSize(inner.width(), line * 13 / 4)};
    const QRect foot = inner.adjusted(0, inner.height() - line * 17 / 2, 0, 0);
    const int plotWidth = foot.width() * 9 / 25;
    m_caption = foot.adjusted(0, 0, -plotWidth - 2 * line, 0);
    m_plot->setGeometry(foot.adjusted(foot.width() - plotWidth, 0, 0, 0));

    const QRect stage(QPoint(inner.left(), m_header.bottom()),
                      foot.topRight() - QPoint(0, line / 2));
    const bool hasMaps = !m_content.maps.empty();
    const int mapsWidth = !m_content.solid ? stage.width() : hasMaps ? stage.width() * 9 / 25 : 0;
    if (hasMaps)
        m_maps->setGeometry({stage.topLeft(), QSize(mapsWidth, stage.height())});
    m_solid->setGeometry(stage.adjusted(mapsWidth, 0, 0, 0));
    m_maps->setVisible(hasMaps);
    m_solid->setVisible(m_content.solid.has_value());
    m_plot->setVisible(m_message.isEmpty());
    update();
}

void Slide::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_message.isEmpty()) {
        paintHeader(painter);
        paintCaption(painter);
        return;
    }
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(width() / 5, 0, -width() / 5, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, m_message);
}

void Slide::paintHeader(QPainter& painter) const
{
    const int line = fontMetrics().height();
    painter.setFont(scaledFont(font(), 0.85));
    QRect pill(m_header.right() + line / 3, m_header.top() + line / 4, 0, line * 4 / 3);
    for (const QString& warning : m_content.warnings | std::views::reverse) {
        const int width = painter.fontMetrics().horizontalAdvance(warning) + line;
        pill = {pill.left() - width - line / 3, pill.top(), width, pill.height()};
        Badge::paintPill(painter, pill, palette());
        painter.setPen(palette().text().color());
        painter.drawText(pill, Qt::AlignCenter, warning);
    }
    painter.setPen(palette().text().color());
    painter.setFont(scaledFont(font(), 1.6, QFont::DemiBold));
    painter.drawText(m_header, painter.fontMetrics().elidedText(m_content.title, Qt::ElideRight,
                                                                pill.left() - 3 * line));
    painter.setFont(font());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(
        m_header.adjusted(0, line * 7 / 4, 0, 0),
        fontMetrics().elidedText(m_content.subtitle, Qt::ElideRight, m_header.width()));
}

void Slide::paintCaption(QPainter& painter) const
{
    const auto paintAll = [&](double size, bool onlyMeasures) {
        QRect rest = m_caption;
        const auto write = [&](const QString& text, const QFont& style, const QBrush& ink) {
            painter.setFont(style);
            painter.setPen(ink.color());
            const int flags = Qt::TextWordWrap | (onlyMeasures ? Qt::TextDontPrint : 0);
            if (!text.isEmpty()) {
                QRect used;
                painter.drawText(rest, flags, text, &used);
                rest.setTop(used.bottom() + fontMetrics().height() / 3);
            }
        };
        write(m_content.heading, scaledFont(font(), 1.6 * size, QFont::DemiBold),
              palette().accent());
        write(m_content.caption, scaledFont(font(), 1.2 * size), palette().text());
        write(m_note, scaledFont(font(), 1.1 * size), palette().placeholderText());
        return rest.top() <= m_caption.bottom();
    };
    // A long note makes all of it smaller.
    double size = 1;
    while (size > 0.55 && !paintAll(size, true))
        size -= 0.05;
    paintAll(size, false);
}

} // namespace solarflow
