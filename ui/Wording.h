#pragma once

#include "field/SampleSource.h"

#include <QStringList>

// Values as people read them, in their language and locale.

namespace solarflow {

QString translated(const Text& text);
/// A menu's or a button's text without its key's mark, which Chinese puts in brackets.
QString withoutMnemonic(QString text);
/// For each value of the option "slide".
QStringList slideNames();

/// "W/m²" for "W m-2"; nothing for a pure number.
QString unitsText(const std::string& units);
/// With as many decimals as a value of the size `scale` deserves; a dash for a missing value.
QString numberText(double value, double scale);
QString valueText(double value, double scale, const QString& units);
/// As short as it can be, for a tick.
QString tickText(double value);

/// "10⁻³"
QString powerOfTenText(int exponent);
/// A model's name, with a dagger if it is scored on what it was trained on.
QString markedIfTrained(const QString& name, bool wasTrained);

/// "ERA5 baseline", if that is where it comes from.
QString baselineTitle(const DataDescription& data);
/// Absolute, with "~/" for the home folder; empty if nothing was typed.
std::filesystem::path typedPath(const QString& text);

/// "Wavelength (km)" and "(W/m²)² km²", or the same in cells.
QString wavelengthLabel(const Grid& grid);
QString powerLabel(const Grid& grid, const QString& units);
/// "MAE (W/m²)", or just "MAE" for a pure number.
QString withUnits(const QString& name, const QString& units);

QString latitudeText(double degrees);
QString longitudeText(double degrees);
/// "48.285°N 105.075°W"
QString placeText(const Grid& grid, Cell cell);
/// Roughly: "40 s", "12 min", "3.5 h" or "12 days".
QString durationText(double seconds);
/// Without `isGeographic`, these two name the case and the part of it.
QString dayText(const Interval& interval, bool isGeographic = true);
/// "17:00–18:00 UTC"
QString hoursText(const Interval& interval, bool isGeographic = true);
/// "1 Jun 2018, 17:00–18:00 UTC · Test split"
QString sceneTimeText(const SampleInfo& scene, bool isGeographic);
/// "Fort Peck, 1 Jun 2018, 17:00–18:00 UTC"
QString sceneText(const SampleSource& data, size_t index);
/// "Simulated skies", or the name of a data set's folder.
QString dataTitle(const SampleSource& data);

} // namespace solarflow
