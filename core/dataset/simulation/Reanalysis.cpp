#include "dataset/simulation/Reanalysis.h"

#include "field/Filters.h"

#include <array>

namespace solarflow {

std::vector<Field> simulateReanalysis(const Site& site, const Surface& surface,
                                      const Clouds& clouds, const Clouds::State& forecast,
                                      Interval hour, Random random)
{
    const Grid& grid = site.coarseGrid;
    const Atmosphere air(surface.elevationMetres,
                         surface.linkeTurbidity + random.uniform(-0.5, 0.5));
    const Field albedo = interpolate(blur(surface.albedo, 2.5), site.grid, grid);
    const auto third = (hour.end - hour.start) / 3;
    const std::array suns{Sun(hour.middle() - third), Sun(hour.middle()),
                          Sun(hour.middle() + third)};

    Field global(grid);
    Field direct(grid);
    Field passed(grid);
    Field unscattered(grid);
    for (int row = 0, i = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column, ++i) {
            const double latitude = grid.latitude.at(row);
            const double longitude = grid.longitude.at(column);
            for (const Sun& sun : suns) {
                const ClearSky clear = air.clearSky(sun, sun.from(latitude, longitude).up);
                global[i] += clear.global / suns.size();
                direct[i] += clear.direct / suns.size();
            }
            const float up = std::max(suns[1].from(latitude, longitude).up, 0.05F);
            const float x = site.grid.longitude.indexOf(longitude) - site.grid.columns() / 2.0;
            const float y = site.grid.latitude.indexOf(latitude) - site.grid.rows() / 2.0;
            constexpr std::array offsets{-1.7F, 0.F, 1.7F};
            constexpr float weight = 1.F / (offsets.size() * offsets.size());
            for (const float dy : offsets) {
                for (const float dx : offsets) {
                    const CloudColumn cloud = clouds.at(x + dx, y + dy, forecast);
                    const float shade = 0.96F * cloud.albedo(up);
                    passed[i] += weight * (1 - shade) / (1 - albedo[i] * shade);
                    unscattered[i] +=
                        weight * std::exp(-0.3F * (cloud.depth + cloud.cirrusDepth) / up);
                }
            }
        }
    }

    // A forecast model resolves only features that span several of its cells.
    const double smoothing = random.uniform(0.8, 2);
    Field downward = blur(passed, smoothing);
    Field beam = blur(unscattered, smoothing);
    Field net(grid);
    for (size_t i = 0; i < net.size(); ++i) {
        downward[i] *= global[i];
        beam[i] *= direct[i];
        net[i] = downward[i] * (1 - albedo[i]);
    }
    return {downward, net, global, beam, direct};
}

} // namespace solarflow
