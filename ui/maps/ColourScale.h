#pragma once

#include "field/Sample.h"

#include <QImage>

namespace solarflow {

/// Fabio Crameri's lajolla, vik, grayC, lipari and batlow: perceptually uniform, and readable by
/// the colour-blind. Rgb shows three bands as they are.
enum class ColourMap { Sunlight, Diverging, Grey, Heat, General, Rgb };

/// For a quantity's own values, going by its name and CF units.
ColourMap colourMapFor(const Quantity& quantity);

/// How values become colours. Values past either end take that end's colour.
struct ColourScale
{
    ColourMap map = ColourMap::Sunlight;
    double low = 0;
    double high = 1;
    QString units{};
    /// If not 0, the scale is linear only up to about this size, and logarithmic beyond.
    double linearUpTo = 0;

    /// Round limits that take in all valid values, and for Diverging lie evenly about zero.
    static ColourScale spanning(ColourMap map, const std::vector<const Field*>& fields,
                                bool fromZero, const QString& units);
    /// Zero in the middle, out to a round number near `reach`.
    static ColourScale centred(double reach, const QString& units);
    /// Over three decades on either side, for values as unlike as a flow step's and a level's.
    static ColourScale centredLogarithmic(double reach, const QString& units);

    /// From 0 at `low` to 1 at `high`.
    double position(double value) const;
    double span() const { return high - low; }
    std::vector<double> ticks(int most) const;

    QRgb colourAt(double position) const;
    /// No value has this colour.
    QRgb missingColour() const;
    /// A pixel for each cell, row 0 on top. But for Rgb, it shows the mean of the bands.
    QImage picture(const Field& field) const;

    bool operator==(const ColourScale&) const = default;
};

/// At most `most` multiples of 1, 2 or 5 times a power of ten, from `low` to `high`.
std::vector<double> roundTicks(double low, double high, int most);

} // namespace solarflow
