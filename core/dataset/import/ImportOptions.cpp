#include "dataset/import/ImportOptions.h"

#include "field/Strings.h"
#include "formats/TimeText.h"

#include <algorithm>

namespace solarflow {
namespace {

/// Pairs of latitude and longitude, set apart by commas or slashes; or nothing.
std::vector<double> degreesOf(std::string text, size_t count)
{
    std::ranges::replace(text, '/', ',');
    std::vector<double> degrees;
    for (const std::string& part : split(text, ',')) {
        const std::optional<double> number = parseNumber(trimmed(part));
        if (!number || std::abs(*number) > (degrees.size() % 2 == 0 ? 90 : 360))
            return {};
        degrees.push_back(*number);
    }
    return degrees.size() == count ? degrees : std::vector<double>();
}

} // namespace

std::vector<Setting> importSettings()
{
    const auto number = [](const char* key, const char* usual, Text help, double least,
                           double most) {
        return Setting{key,
                       Setting::Scope::Prediction,
                       Setting::Type::Number,
                       usual,
                       usual,
                       std::move(help),
                       least,
                       most};
    };
    return {number("min_irradiance", "10",
                   Text::tr("The least mean of a sample's baseline and reference, in W/m²."), 0,
                   1000),
            number("min_reference", "0.5",
                   Text::tr("The least share of a sample's cells that have a reference."), 0, 1),
            number("min_visible", "0.3",
                   Text::tr("The least share of a sample's cells in each visible channel."), 0, 1),
            number("resolution", "0.05",
                   Text::tr("The size of the result's cells in degrees, if no reference sets it."),
                   0.001, 5)};
}

std::vector<Setting> stackSettings()
{
    constexpr auto scope = Setting::Scope::Prediction;
    return {{"scale", scope, Setting::Type::Number, "4", "4",
             Text::tr("How many times finer an array or image is than its coarse field."), 1.1, 16},
            {"crop", scope, Setting::Type::Integer, "0", "0",
             Text::tr("Cut arrays and images into squares of this many cells; 0 keeps them whole."),
             0, 4096}};
}

bool ImportOptions::takes(int tile) const
{
    return tiles.empty() || std::ranges::contains(tiles, tile);
}

uint64_t ImportOptions::fingerprint() const
{
    // The stations are left out: they are read anew at each attempt.
    Random hash = Random(size_t(pairing))
                      .fork(coarse)
                      .fork(reference)
                      .fork(joined(conditions))
                      .fork(secondsSince1970(from))
                      .fork(secondsSince1970(to))
                      .fork(uint64_t(ignoresLag));
    for (const int tile : tiles)
        hash = hash.fork(tile);
    const Grid area = box.value_or(Grid());
    for (const Axis& axis : {area.latitude, area.longitude})
        hash = hash.fork(formatNumber(axis.first, 15)).fork(formatNumber(axis.step, 15));
    for (const Settings* own : {&settings, &stackSettings})
        for (const auto& [key, value] : own->values())
            hash = hash.fork(value);
    return hash.fork(array).fork(name).next();
}

Grid parseBox(const std::string& text)
{
    const std::vector<double> edges = degreesOf(text, 4);
    if (edges.empty() || edges[0] == edges[2] || edges[1] == edges[3])
        throw Error(Text::tr("'%1' is not a box. Give NORTH,WEST,SOUTH,EAST in degrees, such as "
                             "52,5,49,7.5.")
                        .arg(text));
    const auto [south, north] = std::minmax(edges[0], edges[2]);
    const double west = edges[1] - 360 * std::floor((edges[1] + 180) / 360);
    const double width = edges[3] - edges[1];
    return {Axis::between(north, south, 1),
            Axis::between(west, west + width - 360 * (std::ceil(width / 360) - 1), 1)};
}

std::pair<double, double> parsePlace(const std::string& text)
{
    const std::vector<double> degrees = degreesOf(text, 2);
    if (degrees.empty())
        throw Error(Text::tr("'%1' is not a place. Give LAT,LON in degrees, such as 37.7,-105.92.")
                        .arg(text));
    return {degrees[0], degrees[1]};
}

Time parseMoment(const std::string& text, bool isEnd)
{
    const std::optional<WrittenTime> written = parseTime(text);
    if (!written)
        throw Error(
            Text::tr("'%1' is not a date. Write 2018-06-01 or 2018-06-01T17:00.").arg(text));
    return written->time + std::chrono::days(isEnd && !written->hasClock ? 1 : 0);
}

} // namespace solarflow
