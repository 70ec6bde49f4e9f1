#pragma once

#include "field/Grid.h"

#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace solarflow {

/// Marks a cell without a value. A field's mask is the set of its other cells.
inline constexpr float missing = std::numeric_limits<float>::quiet_NaN();

inline bool isValid(float value)
{
    return !std::isnan(value);
}

/// Values in physical units as (band, row, column). Scalar quantities have one band.
class Field
{
public:
    Field() = default;
    Field(int rows, int columns, float value = 0, int bands = 1);
    explicit Field(const Grid& grid, float value = 0, int bands = 1)
        : Field(grid.rows(), grid.columns(), value, bands)
    {
    }

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    int bands() const { return m_bands; }
    size_t size() const { return m_values.size(); }

    float& operator()(int row, int column, int band = 0) { return m_values[at(row, column, band)]; }
    float operator()(int row, int column, int band = 0) const
    {
        return m_values[at(row, column, band)];
    }
    float& operator[](size_t index) { return m_values[index]; }
    float operator[](size_t index) const { return m_values[index]; }
    std::span<float> values() { return m_values; }
    std::span<const float> values() const { return m_values; }

    /// The mean of a cell's bands, which is what a map shows of several.
    float overBands(int row, int column) const;
    /// Over valid cells; NaN if there are none.
    double mean() const;
    double validFraction() const;
    /// Raises smaller values to `minimum`; missing cells stay missing.
    void clipBelow(float minimum);

private:
    size_t at(int row, int column, int band) const
    {
        return (size_t(band) * m_rows + row) * m_columns + column;
    }

    int m_rows = 0;
    int m_columns = 0;
    int m_bands = 0;
    std::vector<float> m_values;
};

/// Missing wherever either is. Both must have one shape.
Field operator-(Field left, const Field& right);

/// The mean of each cell over the frames in which it is valid.
Field meanOfFrames(std::span<const Field> frames);

} // namespace solarflow
