#include "field/Filters.h"

#include <algorithm>

namespace solarflow {
namespace {

/// One output cell as a weighted sum of consecutive input cells.
struct Taps
{
    int first = 0;
    std::vector<float> weights;
};

template <typename Kernel>
Taps tapsAround(double position, int count, double reach, const Kernel& kernel)
{
    position = std::clamp(position, -0.5, count - 0.5);
    Taps taps{std::max(0, int(std::ceil(position - reach))), {}};
    const int last = std::min(count - 1, int(std::floor(position + reach)));
    double sum = 0;
    for (int i = taps.first; i <= last; ++i)
        sum += taps.weights.emplace_back(kernel(std::abs(i - position)));
    for (float& weight : taps.weights)
        weight /= sum;
    return taps;
}

/// Filters down the columns, where whole rows can be vectorised, and transposes the result: two
/// calls filter both axes.
Field filterAndTranspose(const Field& field, const std::vector<Taps>& taps)
{
    Field result(field.columns(), int(taps.size()), 0, field.bands());
    std::vector<float> line(field.columns());
    for (int band = 0; band < field.bands(); ++band) {
        for (int row = 0; row < result.columns(); ++row) {
            std::ranges::fill(line, 0.F);
            size_t offset = (size_t(band) * field.rows() + taps[row].first) * line.size();
            for (const float weight : taps[row].weights) {
                for (size_t i = 0; i < line.size(); ++i)
                    line[i] += weight * field[offset + i];
                offset += line.size();
            }
            for (int column = 0; column < field.columns(); ++column)
                result(column, row, band) = line[column];
        }
    }
    return result;
}

double keysKernel(double x)
{
    return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((-0.5 * x + 2.5) * x - 4) * x + 2;
}

Field halved(const Field& field)
{
    Field sum((field.rows() + 1) / 2, (field.columns() + 1) / 2, 0, field.bands());
    Field count = sum;
    for (int band = 0; band < field.bands(); ++band)
        for (int row = 0; row < field.rows(); ++row)
            for (int column = 0; column < field.columns(); ++column)
                if (const float value = field(row, column, band); isValid(value)) {
                    sum(row / 2, column / 2, band) += value;
                    count(row / 2, column / 2, band) += 1;
                }
    for (size_t i = 0; i < sum.size(); ++i)
        sum[i] /= count[i];
    return sum;
}

Field bicubic(const Field& field, const Grid& from, const Grid& to, bool widens)
{
    const auto along = [widens](const Axis& source, const Axis& target) {
        const double width = widens ? std::max(target.step / source.step, 1.0) : 1;
        std::vector<Taps> taps(target.count);
        for (int i = 0; i < target.count; ++i)
            taps[i] = tapsAround(source.indexOf(target.at(i)), source.count, 2 * width,
                                 [width](double x) { return keysKernel(x / width); });
        return taps;
    };
    return filterAndTranspose(filterAndTranspose(field, along(from.latitude, to.latitude)),
                              along(from.longitude, to.longitude));
}

} // namespace

Field interpolate(const Field& field, const Grid& from, const Grid& to)
{
    return bicubic(field, from, to, false);
}

Field shrink(const Field& field, const Grid& from, const Grid& to)
{
    return bicubic(field, from, to, true);
}

Field blur(const Field& field, double sigma)
{
    const auto gaussian = [sigma](double x) { return std::exp(-x * x / (2 * sigma * sigma)); };
    const auto along = [&](int count) {
        std::vector<Taps> taps(count);
        for (int i = 0; i < count; ++i)
            taps[i] = tapsAround(i, count, std::round(3.5 * sigma), gaussian);
        return taps;
    };
    return filterAndTranspose(filterAndTranspose(field, along(field.rows())),
                              along(field.columns()));
}

Field fillGaps(Field field)
{
    if (field.validFraction() == 1 || (field.rows() == 1 && field.columns() == 1))
        return field;

    // Start each gap from a filled copy at half the resolution, then relax it towards the mean of
    // its neighbours: a multigrid approximation of harmonic interpolation.
    const Field coarse = fillGaps(halved(field));
    constexpr int sweeps = 4;
    for (int band = 0; band < field.bands(); ++band) {
        std::vector<Cell> gaps;
        for (int row = 0; row < field.rows(); ++row)
            for (int column = 0; column < field.columns(); ++column)
                if (!isValid(field(row, column, band))) {
                    gaps.push_back({row, column});
                    field(row, column, band) = coarse(row / 2, column / 2, band);
                }
        for (int sweep = 0; sweep < sweeps; ++sweep)
            for (const auto [row, column] : gaps)
                field(row, column, band) =
                    (field(std::max(row - 1, 0), column, band) +
                     field(std::min(row + 1, field.rows() - 1), column, band) +
                     field(row, std::max(column - 1, 0), band) +
                     field(row, std::min(column + 1, field.columns() - 1), band)) /
                    4;
    }
    return field;
}

} // namespace solarflow
