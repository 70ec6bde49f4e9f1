#include "field/Fourier.h"

#include <unsupported/Eigen/FFT>

namespace solarflow {

void fourierTransform(std::vector<std::complex<float>>& values, int rows, int columns)
{
    thread_local Eigen::FFT<float> fft;
    std::vector<std::complex<float>> line;
    std::vector<std::complex<float>> transformed;
    const auto transformLines = [&](int lines, size_t lineStride, int count, size_t stride) {
        if (count == 1) // Eigen cannot plan this identity.
            return;
        line.resize(count);
        for (int i = 0; i < lines; ++i) {
            for (int j = 0; j < count; ++j)
                line[j] = values[i * lineStride + j * stride];
            fft.fwd(transformed, line);
            for (int j = 0; j < count; ++j)
                values[i * lineStride + j * stride] = transformed[j];
        }
    };
    transformLines(rows, columns, columns, 1);
    transformLines(columns, 1, rows, columns);
}

void inverseFourierTransform(std::vector<std::complex<float>>& values, int rows, int columns)
{
    const auto conjugate = [&] {
        for (std::complex<float>& value : values)
            value = std::conj(value);
    };
    conjugate();
    fourierTransform(values, rows, columns);
    conjugate();
}

} // namespace solarflow
