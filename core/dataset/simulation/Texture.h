#pragma once

#include "field/Random.h"

#include <complex>
#include <vector>

namespace solarflow {

/// A periodic Gaussian random field of unit variance with a power-law spectrum. It changes
/// smoothly with a phase, and is uncorrelated with itself a quarter turn later.
class Texture
{
public:
    struct Spectrum
    {
        /// Power falls as the wavenumber to the minus `slope`, below the `largest` size in cells.
        double slope;
        double largest;
        /// Features are this many times longer than wide, in a random direction.
        double elongation = 1;
    };

    Texture(const Spectrum& spectrum, Random random);

    /// `turn` is std::polar(1, phase).
    float at(float x, float y, std::complex<float> turn = 1) const
    {
        const std::complex<float> value = pairAt(x, y);
        return value.real() * turn.real() + value.imag() * turn.imag();
    }
    /// Two independent values.
    std::complex<float> pairAt(float x, float y) const;

private:
    std::vector<std::complex<float>> m_values;
};

} // namespace solarflow
