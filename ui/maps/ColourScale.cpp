#include "ui/maps/ColourScale.h"

#include "dataset/PlainSamples.h"

#include <QColor>
#include <QFile>

#include <algorithm>
#include <array>

namespace solarflow {
namespace {

using Table = std::array<QRgb, 256>;

/// The resource has a line of evenly spaced stops for each ColourMap, in order.
std::vector<Table> readTables()
{
    std::vector<Table> tables;
    QFile file(":/colour-maps.txt");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The colour maps were not linked in.");
    while (!file.atEnd()) {
        const QByteArrayList stops = file.readLine().trimmed().split(' ').mid(1);
        Table& table = tables.emplace_back();
        for (size_t i = 0; i < table.size(); ++i) {
            const double place = double(i) * double(stops.size() - 1) / (table.size() - 1);
            const int before = std::min(int(place), int(stops.size()) - 2);
            const QColor a = QColor::fromString(stops[before]);
            const QColor b = QColor::fromString(stops[before + 1]);
            const auto mix = [&](int x, int y) { return qRound(std::lerp(x, y, place - before)); };
            table[i] =
                qRgb(mix(a.red(), b.red()), mix(a.green(), b.green()), mix(a.blue(), b.blue()));
        }
    }
    return tables;
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
double roundStep(double size)
{
    const double power = std::pow(10, std::floor(std::log10(size)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= size * (1 - 1e-9))
            return factor * power;
    return 10 * power;
}

} // namespace

ColourMap colourMapFor(const Quantity& quantity)
{
    if (quantity.name == rgbQuantity().name)
        return ColourMap::Rgb;
    if (quantity.name == "vorticity")
        return ColourMap::Diverging;
    const std::string& units = quantity.units;
    if (units == "W m-2")
        return ColourMap::Sunlight;
    return units == "K" || units == "degC" ? ColourMap::Heat : ColourMap::General;
}

std::vector<double> roundTicks(double low, double high, int most)
{
    if (const bool hasRoom = high - low > 1e-14 * std::abs(high); !hasRoom)
        return {};
    const double step = roundStep((high - low) / std::max(most - 1, 1));
    std::vector<double> ticks;
    for (auto i = long(std::ceil(low / step - 1e-9)); double(i) * step <= high + step * 1e-9; ++i)
        ticks.push_back(double(i) * step);
    return ticks;
}

ColourScale ColourScale::spanning(ColourMap map, const std::vector<const Field*>& fields,
                                  bool fromZero, const QString& units)
{
    if (map == ColourMap::Rgb)
        return {map, 0, 1, units};
    float least = fromZero ? 0 : missing;
    float most = least;
    for (const Field* field : fields)
        for (const float value : field->values())
            if (std::isfinite(value)) {
                least = least < value ? least : value;
                most = most > value ? most : value;
            }
    if (map == ColourMap::Diverging) {
        most = std::max(most, -least);
        least = -most;
    }
    if (!(most > least)) {
        const double only = isValid(least) ? least : 0;
        return {map, std::ceil(only) - 1, std::ceil(only), units};
    }
    const double step = roundStep((double(most) - least) / 16);
    return {map, fromZero ? 0 : std::floor(least / step) * step, std::ceil(most / step) * step,
            units};
}

ColourScale ColourScale::centred(double reach, const QString& units)
{
    const double limit = roundStep(0.7 * reach);
    return {ColourMap::Diverging, -limit, limit, units};
}

ColourScale ColourScale::centredLogarithmic(double reach, const QString& units)
{
    const double limit = std::pow(10, std::round(std::log10(reach)));
    return {ColourMap::Diverging, -limit, limit, units, limit / 500};
}

double ColourScale::position(double value) const
{
    if (linearUpTo > 0)
        return std::clamp(
            0.5 + std::asinh(value / linearUpTo) / (2 * std::asinh(high / linearUpTo)), 0.0, 1.0);
    return std::clamp((value - low) / span(), 0.0, 1.0);
}

std::vector<double> ColourScale::ticks(int most) const
{
    if (linearUpTo == 0)
        return roundTicks(low, high, most);
    if (most < 4)
        return {low, 0, high};
    if (most < 6)
        return {low, low / 100, 0, high / 100, high};
    return {low, low / 10, low / 100, 0, high / 100, high / 10, high};
}

QRgb ColourScale::colourAt(double position) const
{
    static const std::vector<Table> tables = readTables();
    return tables[size_t(map == ColourMap::Rgb ? ColourMap::Grey : map)][qRound(position * 255)];
}

QRgb ColourScale::missingColour() const
{
    return map == ColourMap::Grey ? qRgb(0x4f, 0x9a, 0xa8) : qRgb(0x8b, 0x90, 0x97);
}

QImage ColourScale::picture(const Field& field) const
{
    QImage image(field.columns(), field.rows(), QImage::Format_RGB32);
    for (int row = 0; row < field.rows(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < field.columns(); ++column) {
            const auto level = [&](int band) {
                return qRound(255 * position(field(row, column, band)));
            };
            if (const float value = field.overBands(row, column); !isValid(value))
                line[column] = missingColour();
            else if (map == ColourMap::Rgb && field.bands() == 3)
                line[column] = qRgb(level(0), level(1), level(2));
            else
                line[column] = colourAt(position(value));
        }
    }
    return image;
}

} // namespace solarflow
