#include "dataset/simulation/Sun.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace solarflow {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double solarConstant = 1361;

} // namespace

double SunDirection::zenith() const
{
    return std::atan2(std::sqrt(east * east + north * north), up) / degree;
}

double SunDirection::azimuth() const
{
    return std::fmod(std::atan2(east, north) / degree + 360, 360);
}

Sun::Sun(Time time)
{
    constexpr double noonOfJ2000 = 946728000;
    const double days = (double(secondsSince1970(time)) - noonOfJ2000) / 86400;
    const double anomaly = (357.528 + 0.9856003 * days) * degree;
    const double longitude =
        (280.460 + 0.9856474 * days + 1.915 * std::sin(anomaly) + 0.020 * std::sin(2 * anomaly)) *
        degree;
    const double obliquity = (23.439 - 4e-7 * days) * degree;
    const double ascension =
        std::atan2(std::cos(obliquity) * std::sin(longitude), std::cos(longitude));
    const double distance = 1.00014 - 0.01671 * std::cos(anomaly) - 0.00014 * std::cos(2 * anomaly);

    m_sinDeclination = std::sin(obliquity) * std::sin(longitude);
    m_cosDeclination = std::sqrt(1 - m_sinDeclination * m_sinDeclination);
    m_greenwichHourAngle =
        std::fmod(280.46061837 + 360.98564736629 * days, 360) * degree - ascension;
    m_irradiance = solarConstant / (distance * distance);
}

SunDirection Sun::from(double latitude, double longitude) const
{
    const auto hourAngle = float(m_greenwichHourAngle + longitude * degree);
    const float sinLatitude = std::sin(float(latitude * degree));
    const float cosLatitude = std::cos(float(latitude * degree));
    const float towardsMeridian = m_cosDeclination * std::cos(hourAngle);
    return {-m_cosDeclination * std::sin(hourAngle),
            cosLatitude * m_sinDeclination - sinLatitude * towardsMeridian,
            sinLatitude * m_sinDeclination + cosLatitude * towardsMeridian};
}

double Sun::declination() const
{
    return std::asin(m_sinDeclination) / degree;
}

Atmosphere::Atmosphere(double elevationMetres, double linkeTurbidity)
{
    const double pressure = std::exp(-elevationMetres / 8000);
    const double aerosol = std::exp(-elevationMetres / 1250);
    m_globalScale = 5.09e-5 * elevationMetres + 0.868;
    m_globalDepth = (3.92e-5 * elevationMetres + 0.0387) *
                    (pressure + aerosol * (linkeTurbidity - 1)) * pressure;
    m_directScale = 0.664 + 0.163 / pressure;
    m_directDepth = 0.09 * (linkeTurbidity - 1) * pressure;
}

ClearSky Atmosphere::clearSky(const Sun& sun, float cosZenith) const
{
    if (cosZenith <= 0)
        return {};
    const float airMass = 35 / std::sqrt(1224 * cosZenith * cosZenith + 1);
    const float top = sun.irradiance() * cosZenith;
    const float global = m_globalScale * top * std::exp(-m_globalDepth * airMass);
    return {global,
            std::min(m_directScale * top * std::exp(-m_directDepth * airMass), 0.93F * global)};
}

} // namespace solarflow
