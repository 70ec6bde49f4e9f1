#include "dataset/simulation/Satellite.h"

#include "field/Filters.h"

#include <algorithm>

namespace solarflow {
namespace {

constexpr float cellKm = 5;
constexpr float lapseKelvinPerKm = 4.8F;
/// Reflectances are not given for a sun lower than this cosine.
constexpr float lowestSun = 0.035F;

float bilinear(const Field& field, float row, float column)
{
    row = std::clamp(row, 0.F, field.rows() - 1.001F);
    column = std::clamp(column, 0.F, field.columns() - 1.001F);
    const int top = int(row);
    const int left = int(column);
    const auto along = [&](int line) {
        return field(line, left) + (column - left) * (field(line, left + 1) - field(line, left));
    };
    return along(top) + (row - top) * (along(top + 1) - along(top));
}

float brightnessTemperature(float cloudless, const CloudColumn& cloud)
{
    const auto behind = [](float temperature, float layer, float depth) {
        return layer + (temperature - layer) * std::exp(-depth / 2);
    };
    const float deckTop = std::max(cloudless - lapseKelvinPerKm * cloud.topKm, 200.F);
    return behind(behind(cloudless, deckTop, cloud.depth), std::min(deckTop, 220.F),
                  cloud.cirrusDepth);
}

} // namespace

Satellite::Satellite(const Site& site, const Surface& surface, Random random)
    : m_site(site), m_surface(surface), m_noise(random.fork("noise")),
      m_cloudBrightness(random.uniform(1.0, 1.17)), m_haze(random.uniform(0.1, 0.17)),
      m_relief(random.uniform(0.04, 0.14)), m_darkest(random.uniform(0.05, 0.09)),
      m_shadowShare(random.uniform(0.05, 0.3)), m_diffuseShare(random.uniform(0.1, 0.25)),
      m_sensorNoise(random.uniform(0.003, 0.015)), m_retrievalNoise(random.uniform(0.01, 0.03))
{
}

SatelliteFields Satellite::frame(const Clouds& clouds, const Clouds::State& state, Time time) const
{
    const Grid& grid = m_site.grid;
    const Sun sun(time);
    const Atmosphere air(m_surface.elevationMetres, m_surface.linkeTurbidity);

    Field cloudAlbedo(grid);
    Field thickness(grid);
    std::vector<CloudColumn> columns(cloudAlbedo.size());
    std::vector<SunDirection> suns(cloudAlbedo.size());
    for (int row = 0, i = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column, ++i) {
            columns[i] = clouds.at(column - grid.columns() / 2.F, row - grid.rows() / 2.F, state);
            suns[i] = sun.from(grid.latitude.at(row), grid.longitude.at(column));
            cloudAlbedo[i] = columns[i].albedo(suns[i].up);
            thickness[i] = std::log(1 + columns[i].depth);
        }
    }
    const Field surroundings = blur(cloudAlbedo, 1.6);

    constexpr size_t drawsPerCell = 4;
    std::vector<float> draws(drawsPerCell * cloudAlbedo.size());
    m_noise.fork(secondsSince1970(time)).fillNormal(draws);

    SatelliteFields fields;
    fields.fill(Field(grid, missing));
    auto& [blue, nearInfrared, temperature, zenith, cloudMask, irradiance] = fields;
    for (int row = 0, i = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column, ++i) {
            const CloudColumn& cloud = columns[i];
            const auto [east, north, up] = suns[i];
            const float* noise = &draws[drawsPerCell * i];
            temperature[i] =
                brightnessTemperature(m_surface.temperature[i], cloud) + 0.3F * noise[0];
            cloudMask[i] = cloud.depth + cloud.cirrusDepth > 0.5F + 0.15F * noise[0];
            irradiance[i] = 0;
            if (up < lowestSun)
                continue;

            const float reach = std::min(cloud.topKm / (cellKm * up), 2.5F);
            const float shadow = bilinear(cloudAlbedo, row - reach * north, column + reach * east);
            const float slope = thickness[i] - bilinear(thickness, row - north, column + east);
            const float lit =
                cloudAlbedo[i] * (1 + m_relief * std::clamp(slope / std::sqrt(up), -2.F, 2.F));

            const float haze = m_haze * (0.6F + 0.35F / (up + 0.08F));
            const float groundLight = 1 - 0.5F * std::max(shadow - cloudAlbedo[i], 0.F);
            const auto seen = [&](float cloudless, float brightest, float draw) {
                return std::clamp(cloudless + (brightest - cloudless) * lit + m_sensorNoise * draw,
                                  0.F, 1.5F);
            };
            blue[i] = seen(haze + (1 - haze) * m_surface.blue[i] * groundLight, m_cloudBrightness,
                           noise[1]);
            nearInfrared[i] = seen(0.15F * haze + m_surface.nearInfrared[i] * groundLight,
                                   m_cloudBrightness, noise[2]);
            zenith[i] = suns[i].zenith();

            const float shade = std::min(lit + m_shadowShare * (shadow - lit) +
                                             m_diffuseShare * (surroundings[i] - lit),
                                         1.F);
            // Light that the ground reflects comes back down from the cloud base.
            const float passed = (1 - shade) / (1 - m_surface.albedo[i] * shade);
            irradiance[i] = air.clearSky(sun, up).global * std::max(passed, m_darkest) *
                            (1 + m_retrievalNoise * (0.3F + shade) * noise[3]);
        }
    }
    return fields;
}

void addGaps(std::span<SatelliteFields> frames, Random random)
{
    const int rows = frames[0][0].rows();
    const int columns = frames[0][0].columns();
    const auto erase = [&](std::span<SatelliteFields> some, const auto& isInside) {
        const size_t first = random.chance(0.8) ? 0 : random.below(5);
        const size_t end = first > 0 ? first + 1 : 5 + random.chance(0.5);
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                if (isInside(row, column))
                    for (SatelliteFields& frame : some)
                        for (size_t field = first; field < end; ++field)
                            frame[field](row, column) = missing;
    };
    const auto oneFrame = [&] { return frames.subspan(random.below(frames.size()), 1); };

    if (random.chance(0.06))
        erase(oneFrame(), [](int, int) { return true; });
    if (random.chance(0.08)) {
        const double first = random.uniform(0, rows);
        const double tilt = random.uniform(-0.2, 0.2);
        const double width = random.uniform(0.6, 3);
        erase(random.chance(0.5) ? frames : oneFrame(),
              [&](int row, int column) { return std::abs(row - first - tilt * column) < width; });
    }
    if (random.chance(0.04))
        erase(frames, [&](int row, int column) {
            return std::min({row, column, rows - 1 - row, columns - 1 - column}) < 1;
        });
    for (bool another = random.chance(0.1); another; another = random.chance(0.6)) {
        const std::complex<double> centre{random.uniform(0, rows), random.uniform(0, columns)};
        const double radius = std::exp(random.uniform(0, 2.4));
        erase(frames, [&](int row, int column) {
            return std::norm(std::complex<double>(row, column) - centre) < radius * radius;
        });
    }
}

} // namespace solarflow
