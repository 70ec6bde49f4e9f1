#pragma once

#include <QIcon>
#include <QMap>
#include <QPalette>

// Widgets take every colour from their palette: Base for the canvas, Window for panels,
// PlaceholderText for quiet text, Midlight for rules, Accent for what is selected and BrightText
// for what is wrong.

namespace solarflow {

/// Styles the application. With Unknown it follows the system, also when that changes.
void applyTheme(Qt::ColorScheme scheme = Qt::ColorScheme::Unknown);

/// By the words "system", "light" and "dark".
QMap<QString, Qt::ColorScheme> colourSchemes();
QPalette themePalette(bool dark);
bool isDark(const QPalette& palette);

/// The colour of a plot's series: the first is the accent. They differ for colour-blind readers.
QColor seriesColour(const QPalette& palette, int index);
/// Indices for what is not one of the series.
inline constexpr int quietColour = -1;
inline constexpr int textColour = -2;

/// One of resources/icons, drawn in the text colour of the moment.
QIcon themedIcon(const QString& name);

/// How much thicker than usual to draw lines and marks beside text of this size.
double lineScale(const QFont& font);
/// `font`, or as much smaller as makes a line fit, down to three quarters.
QFont fittedFont(const QFont& font, const QString& text, int width);
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace solarflow
