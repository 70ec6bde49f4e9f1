#include "dataset/import/Era5Archive.h"

#include "field/Strings.h"
#include "formats/GribReader.h"

#include <algorithm>
#include <array>

namespace solarflow {
namespace {

constexpr std::array<long, 5> parameters{169, 176, 228129, 228021, 228022};
constexpr std::array parameterNames{"ssrd", "ssr", "ssrdc", "fdir", "cdir"};
constexpr float secondsPerHour = 3600;

/// Moves to the next radiation message and gives its place in `parameters`.
std::optional<size_t> nextRadiation(GribReader& reader, const std::filesystem::path& path)
{
    while (reader.next()) {
        const auto* found = std::ranges::find(parameters, reader.parameter());
        if (found == parameters.end())
            continue;
        if (reader.product() == "l5" || reader.accumulatedHours() > 1)
            throw Error(Text::tr("%1 accumulates over more than an hour, as ERA5-Land does. "
                                 "Download 'ERA5 hourly data on single levels' instead.")
                            .arg(path));
        return found - parameters.begin();
    }
    return std::nullopt;
}

bool goesRoundTheGlobe(const Axis& longitude)
{
    return std::abs(std::abs(longitude.step) * longitude.count - 360) < 1e-3;
}

/// The file's grid, turned by whole circles to where the tile is.
Grid near(Grid grid, const Grid& tile)
{
    grid.longitude.first +=
        360 * std::round((tile.longitude.middle() - grid.longitude.middle()) / 360);
    return grid;
}

/// The points of `source` that interpolation to `target` uses, in `target`'s direction, or nothing
/// if `source` stops more than a cell short of it.
std::optional<Axis> window(const Axis& source, const Axis& target, bool isPeriodic)
{
    const double a = source.indexOf(target.at(0));
    const double b = source.indexOf(target.at(target.count - 1));
    double low = std::floor(std::min(a, b)) - 1;
    double high = std::ceil(std::max(a, b)) + 1;
    if (!isPeriodic) {
        if (!(low >= -2 && high <= source.count + 1))
            return std::nullopt;
        low = std::max(low, 0.0);
        high = std::min(high, source.count - 1.0);
    }
    const bool agrees = source.step * target.step > 0;
    return Axis{source.at(agrees ? low : high), agrees ? source.step : -source.step,
                int(high - low) + 1};
}

std::optional<Grid> window(const Grid& source, const Grid& tile)
{
    const auto rows = window(source.latitude, tile.latitude, false);
    const auto columns =
        window(near(source, tile).longitude, tile.longitude, goesRoundTheGlobe(source.longitude));
    return rows && columns ? std::optional(Grid{*rows, *columns}) : std::nullopt;
}

/// The hour's mean flux at the points of `part`, or an empty field if a value is absent.
Field meanFlux(const GribReader& reader, const Grid& part, const std::filesystem::path& path)
{
    const Grid source = near(reader.grid(), part);
    const auto indices = [&path](const Axis& from, const Axis& to, bool isPeriodic) {
        std::vector<int> result(to.count);
        for (int i = 0; i < to.count; ++i) {
            const double position = from.indexOf(to.at(i));
            const auto index = int(std::lround(position));
            if (std::abs(position - index) > 0.01)
                throw Error(Text::tr("%1 has other grid points than the ERA5 files before it. "
                                     "Request every month with the same area and resolution.")
                                .arg(path));
            result[i] = isPeriodic ? (index % from.count + from.count) % from.count
                                   : std::clamp(index, 0, from.count - 1);
        }
        return result;
    };
    const std::vector<int> rows = indices(source.latitude, part.latitude, false);
    const std::vector<int> columns =
        indices(source.longitude, part.longitude, goesRoundTheGlobe(source.longitude));
    const Field joules = reader.values();
    Field flux(part);
    for (int row = 0; row < part.rows(); ++row)
        for (int column = 0; column < part.columns(); ++column)
            flux(row, column) = joules(rows[row], columns[column]) / secondsPerHour;
    flux.clipBelow(0);
    return flux.validFraction() == 1 ? flux : Field();
}

} // namespace

Era5Archive::Era5Archive(const std::vector<std::filesystem::path>& files)
{
    for (const std::filesystem::path& path : files) {
        GribReader reader(path);
        if (!nextRadiation(reader, path))
            throw Error(Text::tr("%1 holds no solar radiation. Request ssrd, ssr, ssrdc, fdir and "
                                 "cdir, or move the file away.")
                            .arg(path));
        m_files.emplace_back(path, reader.grid());
    }
}

std::optional<Era5Series> Era5Archive::read(const Grid& tile, const Progress& progress) const
{
    auto covering = m_files;
    std::erase_if(covering, [&](const auto& file) { return !window(file.second, tile); });
    if (covering.empty())
        return std::nullopt;

    Era5Series series{*window(covering.front().second, tile)};
    std::vector<std::string> absent(parameterNames.begin(), parameterNames.end());
    for (size_t i = 0; i < covering.size(); ++i) {
        const std::filesystem::path& path = covering[i].first;
        GribReader reader(path);
        while (const std::optional<size_t> variable = nextRadiation(reader, path)) {
            progress(Text::tr("Reading ERA5"), i, covering.size());
            if (!window(reader.grid(), tile))
                continue;
            std::erase(absent, parameterNames[*variable]);
            Field& field = series.hours.try_emplace(reader.stamp(), parameters.size())
                               .first->second[*variable];
            if (field.size() == 0)
                field = meanFlux(reader, series.grid, path);
        }
    }
    if (!absent.empty())
        throw Error(
            Text::tr("%1 lacks the ERA5 variables %2. Request ssrd, ssr, ssrdc, fdir and cdir.")
                .arg(covering.front().first, joined(absent)));
    return series;
}

} // namespace solarflow
