#include "field/Field.h"

#include <algorithm>

namespace solarflow {

Field::Field(int rows, int columns, float value, int bands)
    : m_rows(rows), m_columns(columns), m_bands(bands),
      m_values(size_t(rows) * columns * bands, value)
{
}

float Field::overBands(int row, int column) const
{
    float sum = 0;
    for (int band = 0; band < m_bands; ++band)
        sum += (*this)(row, column, band);
    return sum / float(m_bands);
}

double Field::mean() const
{
    double sum = 0;
    double count = 0;
    for (const float value : m_values) {
        sum += isValid(value) ? value : 0;
        count += isValid(value);
    }
    return sum / count;
}

double Field::validFraction() const
{
    return double(std::ranges::count_if(m_values, isValid)) / double(size());
}

void Field::clipBelow(float minimum)
{
    for (float& value : m_values)
        value = value < minimum ? minimum : value;
}

Field operator-(Field left, const Field& right)
{
    for (size_t i = 0; i < left.size(); ++i)
        left[i] -= right[i];
    return left;
}

Field meanOfFrames(std::span<const Field> frames)
{
    const Field& first = frames.front();
    Field sum(first.rows(), first.columns(), 0, first.bands());
    Field count = sum;
    for (const Field& frame : frames) {
        for (size_t i = 0; i < sum.size(); ++i) {
            sum[i] += isValid(frame[i]) ? frame[i] : 0.F;
            count[i] += isValid(frame[i]) ? 1.F : 0.F;
        }
    }
    for (size_t i = 0; i < sum.size(); ++i)
        sum[i] /= count[i];
    return sum;
}

} // namespace solarflow
