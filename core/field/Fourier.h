#pragma once

#include <complex>
#include <vector>

namespace solarflow {

/// The unnormalised two-dimensional discrete Fourier transform of row-major values, in place.
void fourierTransform(std::vector<std::complex<float>>& values, int rows, int columns);

/// Its inverse, times the number of cells.
void inverseFourierTransform(std::vector<std::complex<float>>& values, int rows, int columns);

/// The signed frequency, in cycles per cell, at an index of a transform of `count` cells.
inline double frequencyAt(int index, int count)
{
    return double(2 * index > count ? index - count : index) / count;
}

} // namespace solarflow
