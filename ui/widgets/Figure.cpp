#include "ui/widgets/Figure.h"

#include "ui/Theme.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Plot.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace solarflow {
namespace {

constexpr int margin = 6;
constexpr int spacing = 6;
constexpr double notesSize = 0.85;
/// What journals ask for.
constexpr double printedPoints = 7;

int heightOf(const QString& text, const QFont& font, int width)
{
    return text.isEmpty() ? 0
                          : QFontMetrics(font)
                                    .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text)
                                    .height() +
                                spacing;
}

} // namespace

Figure::Figure(const QString& name, const QString& title, QWidget* content,
               std::function<Sheet()> numbers)
    : m_title(plainLabel({}, 1, QFont::DemiBold)), m_content(content),
      m_button(new QToolButton(this)), m_numbers(std::move(numbers))
{
    setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    layout->addWidget(m_title);
    layout->addWidget(content, 1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTitle(title);

    m_button->setIcon(themedIcon("save"));
    m_button->setToolTip(tr("Export this figure"));
    m_button->setAccessibleName(m_button->toolTip());
    m_button->setAutoRaise(true);
    m_button->setFixedSize(22, 20);
    m_button->raise();
    connect(m_button, &QToolButton::clicked, this, &Figure::saveRequested);
}

Figure::Figure(const QString& name, const QString& title, SheetView* table)
    : Figure(name, title, table, [table] { return table->sheet(); })
{
}

Figure::Figure(const QString& name, Plot* plot)
    : Figure(name, {}, plot, [plot] { return Plot::numbersOf({plot}); })
{
}

QList<Figure*> Figure::shownIn(const QWidget& window)
{
    QList<Figure*> figures = window.findChildren<Figure*>();
    figures.removeIf([](const Figure* figure) { return !figure->isVisible(); });
    return figures;
}

QWidget* Figure::button() const
{
    return m_button;
}

void Figure::setTitle(const QString& title)
{
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    if (!title.isEmpty())
        m_content->setAccessibleName(title);
}

QString Figure::title() const
{
    return m_content->accessibleName();
}

void Figure::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_button->parent() == this)
        m_button->move(width() - m_button->width(), 0);
}

QMargins Figure::surroundings(int width) const
{
    return {margin, margin + heightOf(m_title->text(), m_title->font(), width), margin,
            margin + heightOf(m_notes, scaledFont(font(), notesSize), width)};
}

int Figure::naturalHeight(int width) const
{
    if (qobject_cast<Plot*>(m_content))
        return std::clamp(width * 2 / 5, 250, 500);
    if (!m_content->layout() && m_content->sizeHint().isValid())
        return m_content->sizeHint().height();
    return std::max(width * 4 / 5, 720);
}

QRect Figure::inkedPart() const
{
    QImage image(m_content->size(), QImage::Format_RGB32);
    const QRgb blank = m_content->palette().base().color().rgb();
    image.fill(blank);
    m_content->render(&image, {}, {}, DrawChildren);
    QRect inked;
    for (int y = 0; y < image.height(); ++y)
        if (const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                                image.width());
            std::ranges::count(row, blank) < image.width())
            inked |= QRect(0, y, image.width(), 1);
    return inked.adjusted(0, -2, 0, 2) & image.rect();
}

Drawing Figure::drawingOf(const QRect& part, double ratio, int dpi)
{
    const QMargins around = surroundings(part.width());
    const QSize size = part.size().grownBy(around);
    return {title(), size, ratio, dpi, [=, this](QPainter& painter) {
                const QPalette& colours = m_content->palette();
                const auto write = [&](const QString& text, int top, const QFont& style,
                                       const QBrush& ink) {
                    painter.setFont(style);
                    painter.setPen(ink.color());
                    painter.drawText(QRect(margin, top, part.width(), size.height()),
                                     Qt::TextWordWrap, text);
                };
                painter.fillRect(QRect({}, size + QSize(2, 2)), colours.base());
                write(m_title->text(), margin, m_title->font(), colours.text());
                write(m_notes, around.top() + part.height() + spacing,
                      scaledFont(font(), notesSize), colours.placeholderText());
                painter.translate(margin, around.top() - part.top());
                m_content->render(&painter, {}, {}, DrawChildren);
            }};
}

Drawing Figure::drawing()
{
    return drawingOf(m_content->rect(), 2, 2 * logicalDpiY());
}

void Figure::print(const Paper& paper, const std::function<void(const Drawing&)>& take)
{
    if (std::exchange(m_isPrinting, true)) {
        QTimer::singleShot(10, this, [=, this] { print(paper, take); });
        return;
    }
    auto* cover = new QLabel(this);
    cover->setPixmap(window()->grab({mapTo(window(), QPoint()), size()}));
    cover->resize(size());
    cover->show();
    layout()->setEnabled(false);

    // What cannot be laid out so small gets smaller text instead.
    const double perPixel = 72 / printedPoints * QFontInfo(font()).pixelSize() / paper.dpi;
    const QSize least = isTable()
                            ? m_content->sizeHint()
                            : m_content->minimumSizeHint().expandedTo(m_content->minimumSize());
    int width = std::max(qRound(paper.width * perPixel) - 2 * margin, least.width());
    if (paper.height > 0)
        width = std::max(width,
                         least.grownBy(surroundings(width)).height() * paper.width / paper.height);
    const double ratio = double(paper.width) / (width + 2 * margin);
    const QSize smallest = m_content->minimumSize();
    m_content->setMinimumSize(1, 1);
    m_content->setPalette(themePalette(paper.isDark));
    m_content->resize(width, m_content->height());
    const QMargins around = surroundings(width);
    m_content->resize(width, paper.height > 0
                                 ? qRound(paper.height / ratio) - around.top() - around.bottom()
                                 : naturalHeight(width));
    setSharpness(*m_content, ratio);

    whenSettled(*m_content, [=, this] {
        Drawing drawing =
            drawingOf(paper.height > 0 ? m_content->rect() : inkedPart(), ratio, paper.dpi);
        if (paper.height > 0)
            drawing.size.setHeight(paper.height / ratio);
        take(drawing);
        m_content->setPalette({});
        m_content->setMinimumSize(smallest);
        setSharpness(*m_content, 0);
        layout()->setEnabled(true);
        layout()->invalidate();
        layout()->activate();
        whenSettled(*m_content, [=, this] {
            delete cover;
            m_isPrinting = false;
        });
    });
}

void setFigureNotes(const QWidget& page, const QString& notes)
{
    for (Figure* figure : page.findChildren<Figure*>())
        figure->setNotes(notes);
}

} // namespace solarflow
