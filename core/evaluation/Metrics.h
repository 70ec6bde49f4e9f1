#pragma once

#include "field/Sample.h"

namespace solarflow {

/// The range of irradiance that SSIM assumes, in W m-2, as in the paper's code.
inline constexpr double ssimRange = 1000;

/// Wang's SSIM: an 11 x 11 Gaussian window of deviation 1.5, less a border of 5 cells. Windows
/// weigh only cells that are valid in the reference, and are averaged over valid centres. NaN if
/// there is none.
double structuralSimilarity(const Field& prediction, const Field& reference,
                            double range = ssimRange);

/// SSIM with one window over all valid cells of a band, as in the paper's code.
double wholeImageSimilarity(const Field& prediction, const Field& reference,
                            double range = ssimRange);

/// The mean Sobel gradient magnitude of fields that are each standardised first.
double meanSobelGradient(std::span<const Field> fields);

/// The paper's measure of a scene: meanSobelGradient() of vis047, vis086, ir133 and cm, with gaps
/// filled. NaN for a scene that has none of them.
double sceneComplexity(const Sample& sample);

/// A cell's height in km, or 1 off the globe. Spectra take it for its width too.
inline double cellSize(const Grid& grid)
{
    return grid.isGeographic ? std::abs(grid.latitude.step) * 111.2 : 1;
}

struct Spectrum
{
    /// In cells, longest first.
    std::vector<double> wavelengths;
    /// Spectral density, in squared units times squared cells.
    std::vector<double> power;
};

/// The power of a field's first band by wavelength, averaged over direction, under a Hann window.
/// Cells that are missing in it or in `mask` are filled from their surroundings first.
Spectrum radialSpectrum(const Field& field, const Field& mask);

} // namespace solarflow
