#pragma once

#include "dataset/simulation/Clouds.h"
#include "dataset/simulation/Surface.h"

#include <array>

namespace solarflow {

/// vis047, vis086, ir133, sza, cm, and last the retrieved irradiance.
using SatelliteFields = std::array<Field, 6>;

/// What a geostationary imager sees of a tile, and the irradiance retrieved from that. Its
/// constants are drawn anew for each day, so that a model cannot learn one calibration.
class Satellite
{
public:
    /// The site and the surface must outlive it.
    Satellite(const Site& site, const Surface& surface, Random random);

    SatelliteFields frame(const Clouds& clouds, const Clouds::State& state, Time time) const;

private:
    const Site& m_site;
    const Surface& m_surface;
    Random m_noise;
    /// The reflectance of an infinitely thick cloud.
    float m_cloudBrightness;
    float m_haze;
    /// How much brighter a cloud's sunlit flank is.
    float m_relief;
    /// The share of light that even the thickest cloud is retrieved to pass.
    float m_darkest;
    /// The shares of a cell's shade that come from the cloud towards the sun, and from all around.
    float m_shadowShare;
    float m_diffuseShare;
    float m_sensorNoise;
    float m_retrievalNoise;
};

/// Removes what real archives lack: whole frames, scan lines and patches of the inputs, sometimes
/// of the reference too.
void addGaps(std::span<SatelliteFields> frames, Random random);

} // namespace solarflow
