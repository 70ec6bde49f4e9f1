#include "dataset/simulation/Surface.h"

#include "dataset/simulation/Texture.h"

#include <algorithm>
#include <map>

namespace solarflow {
namespace {

struct Climate
{
    /// Rough means over the tile.
    double elevationMetres = 250;
    /// From 0 for forest to 1 for bare desert.
    double aridity = 0.2;
};

Climate climateOf(const Site& site)
{
    const std::map<std::string, Climate> unusual{
        {"fpk", {750, 0.55}}, {"dra", {1300, 0.9}}, {"sxf", {450, 0.35}}, {"tbl", {1900, 0.6}},
        {"flo", {650, 0.05}}, {"asp", {450, 0.8}},  {"dwn", {100, 0.4}}};
    return unusual.contains(site.code) ? unusual.at(site.code) : Climate();
}

} // namespace

Surface::Surface(const Site& site, const Field& land, Day day, Random random)
    : blue(site.grid), nearInfrared(site.grid), albedo(site.grid), temperature(site.grid),
      elevationMetres(climateOf(site).elevationMetres), linkeTurbidity(random.uniform(2.2, 4.6))
{
    // From -1 at midwinter to 1 at midsummer.
    const double season = std::copysign(1, site.latitude) * Sun(day).declination() / 23.44;
    const double poleward = std::abs(site.latitude);
    const bool isSnowy = poleward > 36 && season < -0.3 && random.chance((poleward - 32) / 24);
    const double snowLine = isSnowy ? random.uniform(-1, 1) : 99;
    const double snowBrightness = random.uniform(0.45, 0.85);
    const double aridity = climateOf(site).aridity + random.uniform(-0.15, 0.15);
    const double greenness = random.uniform(0.24, 0.34) + 0.06 * season;
    const double warmth = 281 - 0.3 * poleward + 0.2 * poleward * season + 2.5 * random.normal();

    const Texture cover({2.6, 60, 1.5}, random.fork("cover"));
    const Texture snowCover({3.2, 120}, random.fork("snow"));
    for (int row = 0; row < land.rows(); ++row) {
        for (int column = 0; column < land.columns(); ++column) {
            const std::complex<float> ground = cover.pairAt(column, row);
            const double bare = std::clamp(aridity + 0.2 * ground.real(), 0.0, 1.4);
            const double snow = snowBrightness * std::clamp(0.75 + 0.12 * ground.real(), 0.0, 1.0) *
                                std::clamp(2 * (snowCover.at(column, row) - snowLine), 0.0, 1.0);
            const bool isLand = land(row, column) > 0;
            const double visible = isLand ? std::lerp(0.025 + 0.11 * bare, 1, snow) : 0.04;
            const double infrared =
                isLand ? std::lerp(std::max(greenness + 0.04 * ground.imag(), 0.05), 0.95, snow)
                       : 0.02;
            blue(row, column) = visible;
            nearInfrared(row, column) = infrared;
            albedo(row, column) = 0.55 * visible + 0.4 * infrared + 0.02;
            temperature(row, column) = warmth + (isLand ? 3 * bare - 6 * snow : 0);
        }
    }
}

} // namespace solarflow
