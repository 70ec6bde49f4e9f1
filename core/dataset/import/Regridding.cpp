#include "dataset/import/Regridding.h"

#include "field/Filters.h"
#include "field/Strings.h"

#include <algorithm>

namespace solarflow {
namespace {

/// In cells. Files often hold their coordinates in single precision.
constexpr double tolerance = 0.01;

bool goesRoundTheGlobe(const Axis& longitude)
{
    const double step = std::abs(longitude.step);
    return longitude.count > 1 && std::abs(step * longitude.count - 360) < step / 2;
}

/// The longitudes turned by whole circles to where `target` is.
Axis near(Axis longitude, const Axis& target)
{
    longitude.first += 360 * std::round((target.middle() - longitude.middle()) / 360);
    return longitude;
}

/// The points from `low` to `high`, in `target`'s direction.
Axis between(const Axis& source, double low, double high, const Axis& target)
{
    const bool agrees = source.step * target.step > 0;
    return {source.at(agrees ? low : high), agrees ? source.step : -source.step,
            int(high - low) + 1};
}

std::optional<Axis> coverOf(const Axis& source, const Axis& target, bool isPeriodic)
{
    const auto [a, b] =
        std::minmax({source.indexOf(target.at(0)), source.indexOf(target.at(target.count - 1))});
    const double margin = std::max(1.0, std::ceil(std::abs(target.step / source.step) / 2));
    const double low = std::floor(a) - margin;
    const double high = std::ceil(b) + margin;
    if (isPeriodic)
        return between(source, low, high, target);
    if (a < -1 - tolerance || b > source.count + tolerance)
        return std::nullopt;
    return between(source, std::max(low, 0.0), std::min(high, source.count - 1.0), target);
}

std::optional<Axis> cellsWithin(const Axis& source, const Axis& area, bool isPeriodic)
{
    const auto [a, b] =
        std::minmax({source.indexOf(area.at(-0.5)), source.indexOf(area.at(area.count - 0.5))});
    double low = std::ceil(a - tolerance);
    double high = std::min(std::floor(b + tolerance), low + source.count - 1);
    if (!isPeriodic) {
        low = std::max(low, 0.0);
        high = std::min(std::floor(b + tolerance), source.count - 1.0);
    }
    return low <= high ? std::optional(between(source, low, high, area)) : std::nullopt;
}

std::optional<Grid> onBothAxes(std::optional<Axis> (*choose)(const Axis&, const Axis&, bool),
                               const Grid& source, const Grid& target)
{
    const auto rows = choose(source.latitude, target.latitude, false);
    const auto columns = choose(near(source.longitude, target.longitude), target.longitude,
                                goesRoundTheGlobe(source.longitude));
    return rows && columns ? std::optional(Grid{*rows, *columns}) : std::nullopt;
}

bool sharesPoints(const Axis& from, const Axis& to)
{
    const double first = from.indexOf(to.first);
    const double last = from.indexOf(to.at(to.count - 1));
    return std::abs(first - std::round(first)) < tolerance &&
           std::abs(last - first - (to.count - 1)) < tolerance;
}

std::vector<int> nearestIndices(const Axis& from, const Axis& to)
{
    std::vector<int> indices(to.count);
    for (int i = 0; i < to.count; ++i)
        indices[i] = int(std::clamp(std::round(from.indexOf(to.at(i))), 0.0, from.count - 1.0));
    return indices;
}

Field nearest(const Field& field, const Grid& from, const Grid& to)
{
    const std::vector<int> rows = nearestIndices(from.latitude, to.latitude);
    const std::vector<int> columns = nearestIndices(from.longitude, to.longitude);
    Field result(to);
    for (int row = 0; row < to.rows(); ++row)
        for (int column = 0; column < to.columns(); ++column)
            result(row, column) = field(rows[row], columns[column]);
    return result;
}

/// Weighted by the area that the cells have in common.
Field averaged(const Field& field, const Grid& from, const Grid& to)
{
    const auto overlaps = [](const Axis& source, const Axis& target, int index) {
        const double low = source.indexOf(target.at(index - 0.5)) + 0.5;
        const double high = source.indexOf(target.at(index + 0.5)) + 0.5;
        std::vector<std::pair<int, double>> weights;
        for (int i = std::max(0, int(low)); i < high && i < source.count; ++i)
            weights.emplace_back(i, std::min(high, i + 1.0) - std::max(low, double(i)));
        return weights;
    };
    Field result(to);
    for (int row = 0; row < to.rows(); ++row) {
        const auto rows = overlaps(from.latitude, to.latitude, row);
        for (int column = 0; column < to.columns(); ++column) {
            double sum = 0;
            double area = 0;
            for (const auto [j, width] : overlaps(from.longitude, to.longitude, column))
                for (const auto& [i, height] : rows)
                    if (isValid(field(i, j))) {
                        sum += field(i, j) * width * height;
                        area += width * height;
                    }
            result(row, column) = float(sum / area);
        }
    }
    return result;
}

} // namespace

Grid northUp(const Grid& grid)
{
    Axis longitude = between(grid.longitude, 0, grid.columns() - 1, {0, 1});
    longitude.first -= 360 * std::floor((longitude.first + 180) / 360);
    return {between(grid.latitude, 0, grid.rows() - 1, {0, -1}), longitude};
}

std::string gridText(const Grid& grid)
{
    const auto span = [](const Axis& axis) {
        const auto degrees = [](double value) {
            return formatNumber(std::round(value * 1e4) / 1e4, 7);
        };
        return degrees(axis.first) + " to " + degrees(axis.at(axis.count - 1));
    };
    std::string size = std::to_string(grid.rows()) + " x " + std::to_string(grid.columns());
    if (!grid.isGeographic)
        return size;
    return size + " at " + formatNumber(std::abs(grid.longitude.step), 4) + "°, latitude " +
           span(grid.latitude) + ", longitude " + span(grid.longitude);
}

std::optional<Cell> cellAt(const Grid& grid, double latitude, double longitude)
{
    const auto index = [](const Axis& axis, double degrees) {
        const double position = axis.indexOf(degrees);
        return position >= -0.5 - tolerance && position <= axis.count - 0.5 + tolerance
                   ? std::clamp(int(std::floor(position + 0.5 + 1e-6)), 0, axis.count - 1)
                   : -1;
    };
    const Cell cell{index(grid.latitude, latitude),
                    index(near(grid.longitude, {longitude, 1, 1}), longitude)};
    return cell.row >= 0 && cell.column >= 0 ? std::optional(cell) : std::nullopt;
}

std::optional<Grid> coverOf(const Grid& source, const Grid& target)
{
    return onBothAxes(coverOf, source, target);
}

std::optional<Grid> cellsWithin(const Grid& source, const Grid& area)
{
    return onBothAxes(cellsWithin, source, area);
}

Field cut(const std::function<Field(const Window&)>& read, const Grid& source, const Grid& part)
{
    const auto lowest = [](const Axis& from, const Axis& to) {
        return int(
            std::lround(std::min(from.indexOf(to.first), from.indexOf(to.at(to.count - 1)))));
    };
    const int column = lowest(near(source.longitude, part.longitude), part.longitude);
    Field field = read({lowest(source.latitude, part.latitude),
                        (column % source.columns() + source.columns()) % source.columns(),
                        part.rows(), part.columns()});
    // Reversing everything turns both axes, and reversing each row turns the columns alone.
    const bool turnsRows = source.latitude.step > 0;
    if (turnsRows)
        std::ranges::reverse(field.values());
    if (turnsRows != (source.longitude.step < 0))
        for (int row = 0; row < field.rows(); ++row)
            std::ranges::reverse(field.values().subspan(row * field.columns(), field.columns()));
    return field;
}

Field windowOf(Field field, const Window& window)
{
    if (window.column == 0 && window.rows == field.rows() && window.columns == field.columns())
        return field;
    Field part(window.rows, window.columns);
    for (int row = 0; row < window.rows; ++row)
        for (int column = 0; column < window.columns; ++column)
            part(row, column) = field(window.row + row, (window.column + column) % field.columns());
    return part;
}

Field resample(Field field, const Grid& from, const Grid& to)
{
    if (sharesPoints(from.latitude, to.latitude) && sharesPoints(from.longitude, to.longitude)) {
        const auto isSame = [](const Axis& a, const Axis& b) {
            return a.count == b.count && std::abs(a.indexOf(b.first)) < tolerance;
        };
        if (isSame(from.latitude, to.latitude) && isSame(from.longitude, to.longitude))
            return field;
        return nearest(field, from, to);
    }
    if (to.longitude.step > 1.25 * from.longitude.step)
        return averaged(field, from, to);
    if (field.validFraction() == 1)
        return interpolate(field, from, to);
    const Field mask = nearest(field, from, to);
    Field result = interpolate(fillGaps(std::move(field)), from, to);
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = isValid(mask[i]) ? result[i] : missing;
    return result;
}

} // namespace solarflow
