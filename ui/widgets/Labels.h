#pragma once

#include <QLabel>
#include <QScrollArea>

namespace solarflow {

/// A label that shows its text as it is, never as markup.
QLabel* plainLabel(const QString& text = {}, double size = 1, QFont::Weight weight = QFont::Normal);
/// The same in the quiet colour.
QLabel* quietLabel(const QString& text = {}, double size = 1);

/// Makes text safe for a tool tip, which Qt would otherwise search for markup.
QString plainToolTip(const QString& text);

/// It triggers the action, and is enabled while that is.
QWidget* buttonFor(QAction* action);

/// A thin line between parts of a page.
QWidget* rule(Qt::Orientation orientation);

/// Paints a widget's background in a colour of the palette.
void fillWith(QWidget* widget, QPalette::ColorRole role);

/// `content`, filled with a colour of the palette, with scroll bars where it does not fit.
QScrollArea* scrolling(QWidget* content, QPalette::ColorRole role);

/// A page's main area: `content` on the canvas colour, under a banner.
QWidget* canvasUnder(QWidget* banner, QWidget* content);

/// A short warning on a tinted pill.
class Badge : public QLabel
{
    Q_OBJECT

public:
    Badge(const QString& text, const QString& explanation);

    static void paintPill(QPainter& painter, const QRect& rect, const QPalette& palette);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace solarflow
