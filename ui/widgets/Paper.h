#pragma once

#include <QImage>

class QWidget;

// Drawing widgets for files rather than for the screen.

namespace solarflow {

/// The size and look of a saved picture.
struct Paper
{
    /// In pixels. A height of 0 leaves it to what is drawn.
    int width = 2161;
    int height = 0;
    int dpi = 300;
    bool isDark = false;

    static constexpr int narrowest = 200;
    static constexpr int widest = 8000;
};

/// Something ready to be drawn, `size` logical pixels large, each of which is `ratio` real ones.
/// It is good until the widget behind it changes.
struct Drawing
{
    QString title;
    QSizeF size;
    double ratio;
    int dpi;
    std::function<void(QPainter&)> paint;

    QImage image() const;
    /// With real text and lines; maps are pictures in it.
    QByteArray pdf() const;
};

QByteArray pngOf(const QImage& image);

/// Real pixels to a logical one, for pictures that a widget renders: the screen's, unless
/// setSharpness() has given it or a parent another. 0 ends that.
double sharpnessOf(const QWidget& widget);
void setSharpness(QWidget& widget, double ratio);

/// Whether no background task in the widget is at work.
bool hasSettled(const QWidget& widget);
/// Calls `then` once that holds, unless the widget goes first.
void whenSettled(QWidget& widget, const std::function<void()>& then);

} // namespace solarflow
