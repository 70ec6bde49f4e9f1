#pragma once

#include "field/Interval.h"

namespace solarflow {

/// A unit vector towards the sun. `up` is the cosine of the zenith angle.
struct SunDirection
{
    float east;
    float north;
    float up;

    /// In degrees, without refraction; the azimuth runs clockwise from north.
    double zenith() const;
    double azimuth() const;
};

/// The sun at one instant, by the Astronomical Almanac's short formulae: good to 0.02 degrees
/// from 1950 to 2050.
class Sun
{
public:
    explicit Sun(Time time);

    SunDirection from(double latitude, double longitude) const;
    /// In degrees.
    double declination() const;
    /// W m-2 above the atmosphere, facing the sun.
    float irradiance() const { return m_irradiance; }

private:
    float m_sinDeclination;
    float m_cosDeclination;
    double m_greenwichHourAngle;
    float m_irradiance;
};

/// W m-2 on a horizontal surface.
struct ClearSky
{
    float global = 0;
    float direct = 0;
};

/// Ineichen and Perez's cloudless sky (2002).
class Atmosphere
{
public:
    Atmosphere(double elevationMetres, double linkeTurbidity);

    ClearSky clearSky(const Sun& sun, float cosZenith) const;

private:
    float m_globalScale;
    float m_globalDepth;
    float m_directScale;
    float m_directDepth;
};

} // namespace solarflow
