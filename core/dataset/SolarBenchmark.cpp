#include "dataset/SolarBenchmark.h"

#include "field/Strings.h"

#include <map>

namespace solarflow {
namespace {

constexpr const char* irradiance = "W m-2";
constexpr const char* downwardFlux = "surface_downwelling_shortwave_flux_in_air";

struct Declared
{
    const char* name;
    Text longName;
    std::string units;
    const char* standardName;
};

/// The target, then the channels.
std::vector<Declared> declaredQuantities()
{
    return {
        {"ssr", Text::tr("Surface solar radiation"), irradiance, downwardFlux},
        {"era_ssrd", Text::tr("ERA5 downward radiation"), irradiance, downwardFlux},
        {"era_ssr", Text::tr("ERA5 net radiation"), irradiance,
         "surface_net_downward_shortwave_flux"},
        {"era_ssrdc", Text::tr("ERA5 clear-sky radiation"), irradiance,
         "surface_downwelling_shortwave_flux_in_air_assuming_clear_sky"},
        {"era_fdir", Text::tr("ERA5 direct radiation"), irradiance,
         "surface_direct_downwelling_shortwave_flux_in_air"},
        {"era_cdir", Text::tr("ERA5 clear-sky direct radiation"), irradiance, ""},
        {"vis047", Text::tr("Reflectance at 0.47 µm"), "1", "toa_bidirectional_reflectance"},
        {"vis086", Text::tr("Reflectance at 0.86 µm"), "1", "toa_bidirectional_reflectance"},
        {"ir133", Text::tr("Temperature at 13.3 µm"), "K", "toa_brightness_temperature"},
        {"sza", Text::tr("Solar zenith angle"), "degree", "solar_zenith_angle"},
        {"cm", Text::tr("Cloud mask"), "1", ""},
    };
}

Site paperSite(int tile, const std::string& code, double latitude, double longitude, double north,
               double west)
{
    constexpr double span = 6;
    constexpr double coarseStep = 0.25;
    const auto onLattice = [](double degrees) {
        return std::round(degrees / coarseStep) * coarseStep;
    };
    return {tile,
            code,
            stationName(code),
            latitude,
            longitude,
            {Axis::between(north, north - span, 120), Axis::between(west, west + span, 120)},
            {{onLattice(north) + coarseStep, -coarseStep, 27},
             {onLattice(west) - coarseStep, coarseStep, 27}}};
}

} // namespace

DataDescription solarDescription()
{
    DataDescription description;
    for (const auto& [name, longName, units, standardName] : declaredQuantities()) {
        const Quantity quantity{name, units, longName.english(), standardName, units == irradiance};
        if (description.target.name.empty())
            description.target = quantity;
        else
            description.channels.push_back({quantity, quantity.name.starts_with("era_")});
    }
    return description;
}

std::vector<Site> paperSites()
{
    return {paperSite(1, "bon", 40.05, -88.37, 43.05, -91.37),
            paperSite(2, "fpk", 48.31, -105.1, 51.31, -108.1),
            paperSite(3, "gwn", 34.25, -89.87, 37.25, -92.87),
            paperSite(4, "dra", 36.62, -116.02, 39.62, -119.02),
            paperSite(5, "psu", 40.72, -77.93, 43.72, -80.93),
            paperSite(6, "sxf", 43.73, -96.62, 46.73, -99.62),
            paperSite(7, "tbl", 40.12, -105.24, 43.12, -108.24),
            paperSite(8, "flo", -27.533, -48.517, -24, -54),
            paperSite(9, "lrc", 37.104, -76.387, 42, -78),
            paperSite(10, "asp", -23.798, 133.888, -18, 132),
            paperSite(12, "dwn", -12.424, 130.893, -12, 126),
            paperSite(14, "how", 22.554, 88.306, 24, 84)};
}

std::string stationName(const std::string& code)
{
    const std::map<std::string, std::string> names{
        {"bon", "Bondville"},      {"fpk", "Fort Peck"},     {"gwn", "Goodwin Creek"},
        {"dra", "Desert Rock"},    {"psu", "Penn State"},    {"sxf", "Sioux Falls"},
        {"tbl", "Table Mountain"}, {"flo", "Florianópolis"}, {"lrc", "Langley"},
        {"asp", "Alice Springs"},  {"coc", "Cocos Island"},  {"dwn", "Darwin"},
        {"fua", "Fukuoka"},        {"how", "Howrah"},        {"ish", "Ishigakijima"},
        {"lau", "Lauder"},         {"new", "Newcastle"},     {"sap", "Sapporo"},
        {"tat", "Tateno"}};
    const auto found = names.find(lowerCase(code));
    return found == names.end() ? code : found->second;
}

Sample solarSample(const Site& site, Interval interval, std::vector<Field> channels,
                   Field reference)
{
    const DataDescription description = solarDescription();
    Sample sample{site,
                  interval,
                  channels.front(),
                  lift(channels.front(), description.target, site),
                  {},
                  std::move(reference)};
    for (size_t i = 0; i < channels.size(); ++i)
        sample.conditions.push_back({description.channels.at(i), std::move(channels[i])});
    return sample;
}

Text quantityName(const Quantity& quantity)
{
    for (const Declared& declared : declaredQuantities())
        if (declared.longName.english() == quantity.longName)
            return declared.longName;
    return Text::verbatim(quantity.longName.empty() ? quantity.name : quantity.longName);
}

} // namespace solarflow
