#include "evaluation/Metrics.h"

#include "field/Filters.h"
#include "field/Fourier.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace solarflow {
namespace {

/// Means over a window of x, y, x² + y² and xy, where both have had `centre` taken off.
struct WindowMeans
{
    double x = 0;
    double y = 0;
    double squares = 0;
    double product = 0;

    double similarity(double centre, double range) const
    {
        const double c1 = 0.01 * range * 0.01 * range;
        const double c2 = 9 * c1;
        const double a = x + centre;
        const double b = y + centre;
        return (2 * a * b + c1) * (2 * (product - x * y) + c2) /
               ((a * a + b * b + c1) * (squares - x * x - y * y + c2));
    }
};

} // namespace

double structuralSimilarity(const Field& prediction, const Field& reference, double range)
{
    constexpr double sigma = 1.5;
    constexpr int border = 5;
    // Centring keeps the squares small enough for single precision.
    const auto centre = float(reference.mean());
    std::array<Field, 5> local;
    local.fill(Field(reference.rows(), reference.columns(), 0, reference.bands()));
    auto& [weight, x, y, squares, product] = local;
    for (size_t i = 0; i < reference.size(); ++i) {
        if (!isValid(reference[i]))
            continue;
        weight[i] = 1;
        x[i] = prediction[i] - centre;
        y[i] = reference[i] - centre;
        squares[i] = x[i] * x[i] + y[i] * y[i];
        product[i] = x[i] * y[i];
    }
    for (Field& field : local)
        field = blur(field, sigma);

    double sum = 0;
    double count = 0;
    for (int band = 0; band < reference.bands(); ++band) {
        for (int row = border; row < reference.rows() - border; ++row) {
            for (int column = border; column < reference.columns() - border; ++column) {
                if (!isValid(reference(row, column, band)))
                    continue;
                const auto mean = [&](const Field& field) {
                    return double(field(row, column, band)) / weight(row, column, band);
                };
                sum += WindowMeans{mean(x), mean(y), mean(squares), mean(product)}.similarity(
                    centre, range);
                ++count;
            }
        }
    }
    return sum / count;
}

double wholeImageSimilarity(const Field& prediction, const Field& reference, double range)
{
    const size_t cells = size_t(reference.rows()) * reference.columns();
    double total = 0;
    for (size_t first = 0; first < reference.size(); first += cells) {
        WindowMeans sums;
        double count = 0;
        for (size_t i = first; i < first + cells; ++i) {
            if (!isValid(reference[i]))
                continue;
            const double x = prediction[i];
            const double y = reference[i];
            sums = {sums.x + x, sums.y + y, sums.squares + x * x + y * y, sums.product + x * y};
            ++count;
        }
        total +=
            WindowMeans{sums.x / count, sums.y / count, sums.squares / count, sums.product / count}
                .similarity(0, range);
    }
    return total / reference.bands();
}

double meanSobelGradient(std::span<const Field> fields)
{
    double total = 0;
    for (const Field& field : fields) {
        const double mean = field.mean();
        double squares = 0;
        double magnitudes = 0;
        for (int row = 0; row < field.rows(); ++row) {
            for (int column = 0; column < field.columns(); ++column) {
                const auto at = [&](int down, int right) -> double {
                    return field(std::clamp(row + down, 0, field.rows() - 1),
                                 std::clamp(column + right, 0, field.columns() - 1));
                };
                const double falling = at(1, 1) - at(-1, -1);
                const double rising = at(-1, 1) - at(1, -1);
                const double across = falling + rising + 2 * (at(0, 1) - at(0, -1));
                const double down = falling - rising + 2 * (at(1, 0) - at(-1, 0));
                magnitudes += std::sqrt(across * across + down * down);
                squares += (at(0, 0) - mean) * (at(0, 0) - mean);
            }
        }
        // A constant or absent channel counts as zero.
        if (squares > 0)
            total += magnitudes / std::sqrt(squares * double(field.size()));
    }
    return total / double(fields.size());
}

double sceneComplexity(const Sample& sample)
{
    constexpr std::array<std::string_view, 4> names{"vis047", "vis086", "ir133", "cm"};
    std::vector<Field> fields;
    for (const auto& [channel, field] : sample.conditions)
        if (std::ranges::contains(names, channel.quantity.name))
            fields.push_back(fillGaps(field));
    return meanSobelGradient(fields);
}

Spectrum radialSpectrum(const Field& field, const Field& mask)
{
    const int rows = field.rows();
    const int columns = field.columns();
    Field band(rows, columns);
    for (size_t i = 0; i < band.size(); ++i)
        band[i] = isValid(mask[i]) ? field[i] : missing;
    band = fillGaps(std::move(band));

    const auto hann = [](int count) {
        std::vector<double> window(count);
        for (int i = 0; i < count; ++i)
            window[i] = std::pow(std::sin(std::numbers::pi * (i + 0.5) / count), 2);
        return window;
    };
    const std::vector<double> down = hann(rows);
    const std::vector<double> across = hann(columns);
    const double mean = band.mean();
    double energy = 0;
    std::vector<std::complex<float>> values(band.size());
    for (size_t i = 0; i < values.size(); ++i) {
        const double window = down[i / columns] * across[i % columns];
        values[i] = float(window * (band[i] - mean));
        energy += window * window;
    }
    fourierTransform(values, rows, columns);

    const int side = std::min(rows, columns);
    Spectrum spectrum{std::vector<double>(side / 2), std::vector<double>(side / 2)};
    std::vector<int> counts(side / 2);
    for (size_t i = 0; i < values.size(); ++i) {
        const double u = frequencyAt(int(i % columns), columns);
        const double v = frequencyAt(int(i / columns), rows);
        if (const long ring = std::lround(side * std::sqrt(u * u + v * v));
            ring >= 1 && ring <= side / 2) {
            spectrum.power[ring - 1] += std::norm(values[i]) / energy;
            ++counts[ring - 1];
        }
    }
    for (int ring = 1; ring <= side / 2; ++ring) {
        spectrum.wavelengths[ring - 1] = double(side) / ring;
        spectrum.power[ring - 1] /= counts[ring - 1];
    }
    return spectrum;
}

} // namespace solarflow
