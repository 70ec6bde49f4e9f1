#include "dataset/import/Meaning.h"

#include "dataset/SolarBenchmark.h"
#include "dataset/import/Timeline.h"
#include "dataset/simulation/Sun.h"
#include "field/Strings.h"

#include <algorithm>
#include <set>
#include <utility>

namespace solarflow {
namespace {

using namespace std::chrono;

constexpr const char* flux = "W m-2";
constexpr const char* energy = "J m-2";

/// ERA5's short name for one of its five radiation variables, or nothing.
std::string era5Radiation(const Quantity& quantity)
{
    std::string name = lowerCase(quantity.name);
    if (name == "msdwswrf" || name == "avg_sdswrf")
        return "ssrd";
    // SolarCube and our own output call the downward flux ssr, which to ERA5 is the net flux.
    const bool isNet =
        name == "ssr" && (quantity.units == energy || lowerCase(quantity.longName).contains("net"));
    if (isNet || name == "ssrd" || name == "ssrdc" || name == "fdir" || name == "cdir")
        return name;
    return {};
}

Time midnightBefore(Time stamp)
{
    return floor<days>(stamp - 1s);
}

/// NetCDF does not say whether it holds ERA5 or ERA5-Land. Hourly sums of sunlight fall in the
/// afternoon, while running ones rise and then stay level through the night. Without either sign,
/// the grid tells.
bool holdsRunningSums(const Variable& variable)
{
    const Grid& grid = variable.grid;
    const bool hasLandGrid = std::abs(std::abs(grid.longitude.step) - 0.1) < 1e-3;
    if (era5Radiation(variable.quantity).empty())
        return hasLandGrid;
    const auto reach = [](const Axis& axis) {
        return int(std::clamp(6 / std::abs(axis.step), 1.0, double(axis.count)));
    };
    const int rows = reach(grid.latitude);
    const int columns = reach(grid.longitude);
    const Window middle{(grid.rows() - rows) / 2, (grid.columns() - columns) / 2, rows, columns};
    const auto isDark = [&](Time time) {
        return Sun(time).from(grid.latitude.middle(), grid.longitude.middle()).up < -0.2;
    };

    constexpr size_t framesLookedAt = 72;
    constexpr double noticeable = 2 * 3600;
    constexpr double mostInAnHour = 1400 * 3600;
    const FrameReader read = variable.open();
    bool isTooLarge = false;
    bool rises = false;
    bool staysAtNight = false;
    double before = missing;
    for (size_t i = 0; i < std::min(framesLookedAt, variable.times.size()); ++i) {
        const Time stamp = variable.times[i].end;
        const Time earlier = variable.times[i > 0 ? i - 1 : 0].end;
        const double sum = read(i, middle).mean();
        const double change = sum - std::exchange(before, sum);
        isTooLarge |= sum > mostInAnHour;
        if (earlier >= stamp || midnightBefore(earlier) != midnightBefore(stamp))
            continue;
        if (change < -noticeable)
            return false;
        rises |= change > noticeable;
        staysAtNight |= change < noticeable && sum > noticeable && isDark(stamp - 30min);
    }
    return hasLandGrid || isTooLarge || (rises && staysAtNight);
}

/// Has each frame divided by `fixedSeconds`, or else by the length of its own period.
void divideByTime(Variable& variable, std::optional<seconds> fixedSeconds)
{
    std::vector<float> lengths(variable.times.size());
    std::ranges::transform(variable.times, lengths.begin(), [&](const Interval& time) {
        return float(fixedSeconds.value_or(lengthOf(time)).count());
    });
    variable.open = [open = std::move(variable.open), lengths = std::move(lengths)] {
        return [read = open(), lengths](size_t frame, const Window& window) {
            Field field = read(frame, window);
            for (float& value : field.values())
                value /= lengths[frame];
            return field;
        };
    };
    variable.quantity.units = flux;
}

void placeEra5Periods(Variable& variable, const Hints& hints, bool hasPeriods)
{
    const bool isEnergy = variable.quantity.units == energy;
    if (hints.isRunning)
        variable.isRunning = *hints.isRunning;
    else if (!hasPeriods && (isEnergy || hints.isSum))
        variable.isRunning = holdsRunningSums(variable);

    if (variable.isRunning) {
        for (Interval& time : variable.times)
            time.start = midnightBefore(time.end);
        variable.conversions.push_back(
            Text::tr("its sums run on from 00 UTC, as ERA5-Land's do, so each has the one before "
                     "it subtracted"));
        if (!isEnergy)
            variable.problem = Text::tr("It adds up from 00 UTC, and only sums of energy can be "
                                        "taken apart. Use ERA5 instead of ERA5-Land.");
    } else if (!hasPeriods) {
        for (Interval& time : variable.times)
            time.start = time.end - 1h;
        variable.conversions.push_back(
            Text::tr("each value is for the hour that ends at its stamp"));
    }
}

/// Means without bounds can be placed only if they are stamped half way between round times.
void placeMeans(Variable& variable)
{
    const seconds step = usualStep(variable.times);
    if (step == 0s || variable.times.front().end.time_since_epoch() % step != step / 2) {
        variable.problem = Text::tr("It holds means over time, but no time bounds say whether a "
                                    "stamp begins or ends its period. Add the bounds.");
        return;
    }
    for (Interval& time : variable.times)
        time = {time.end - step / 2, time.end + step / 2};
    variable.conversions.push_back(Text::tr("each stamp is the middle of its period"));
}

} // namespace

void interpret(Variable& variable, const Hints& hints)
{
    Quantity& quantity = variable.quantity;
    quantity.units = standardUnits(quantity.units);
    const bool isRadiation = !era5Radiation(quantity).empty();
    const bool isEnergy = quantity.units == energy;
    variable.isEra5 = hints.isFromEcmwf || isRadiation;
    if (variable.times.empty() || !variable.problem.isEmpty())
        return;

    const auto hasPeriods = [&] {
        return std::ranges::all_of(variable.times,
                                   [](auto& time) { return time.end > time.start; });
    };
    const bool hadPeriods = hasPeriods();
    if (variable.isEra5 && (isRadiation || isEnergy || hints.isSum || hints.isMean))
        placeEra5Periods(variable, hints, hadPeriods);
    else if (hints.isMean && !hadPeriods)
        placeMeans(variable);

    if (isEnergy && !hasPeriods()) {
        variable.problem = Text::tr("It holds sums of energy, but no time bounds say over which "
                                    "periods. Add the bounds, or convert it to W m-2.");
    } else if (isEnergy) {
        // A daily mean of ERA5's sums is still a sum over an hour.
        const bool isHourly = variable.isEra5 && hints.isMean && hadPeriods;
        divideByTime(variable, isHourly ? std::optional<seconds>(1h) : std::nullopt);
        variable.conversions.push_back(Text::tr("J m-2 are divided by the seconds summed over"));
    }
    quantity.nonNegative = isRadiation || isIrradiance(variable);
}

std::string standardUnits(const std::string& units)
{
    std::string key = lowerCase(units);
    std::erase_if(key, [](char letter) { return std::string_view(" *^._").contains(letter); });
    const std::map<std::string, std::set<std::string>> spellings{
        {flux, {"wm-2", "w/m2", "w/m²", "wattm-2", "wattsm-2", "watt/m2", "watts/m2"}},
        {energy, {"jm-2", "j/m2", "j/m²", "wm-2s", "wsm-2"}},
        {"K", {"k", "kelvin", "degk"}},
        {"degC",
         {"degc", "°c", "celsius", "degreec", "degreesc", "degreecelsius", "degreescelsius"}},
        {"degree", {"degree", "degrees", "deg"}},
        {"1", {"", "1", "-", "~", "(0-1)", "dimensionless"}}};
    for (const auto& [standard, others] : spellings)
        if (others.contains(key))
            return standard;
    std::string plain = trimmed(units);
    std::erase(plain, '*');
    return plain;
}

std::optional<float> offsetBetween(const std::string& from, const std::string& to)
{
    constexpr float freezing = 273.15F;
    if (from == to)
        return 0;
    if (from == "degC" && to == "K")
        return freezing;
    if (from == "K" && to == "degC")
        return -freezing;
    return std::nullopt;
}

std::optional<Quantity> solarChannelOf(const Variable& variable)
{
    const std::string radiation = era5Radiation(variable.quantity);
    const std::string name =
        radiation.empty() ? lowerCase(variable.quantity.name) : "era_" + radiation;
    for (const Channel& channel : solarDescription().channels)
        if (channel.quantity.name == name && channel.quantity.units == variable.quantity.units)
            return channel.quantity;
    return std::nullopt;
}

bool isIrradiance(const Variable& variable)
{
    const Quantity& quantity = variable.quantity;
    if (quantity.units != flux && quantity.units != energy)
        return false;
    if (const std::string radiation = era5Radiation(quantity); !radiation.empty())
        return radiation == "ssrd";
    const std::set<std::string> names{"sis", "ghi", "rsds", "swgdn", "dswrf", "sdswrf", "swdown"};
    const std::set<std::string> standardNames{
        "surface_downwelling_shortwave_flux_in_air", "surface_downwelling_shortwave_flux",
        "downwelling_shortwave_flux_in_air", "solar_irradiance",
        "integral_wrt_time_of_surface_downwelling_shortwave_flux_in_air"};
    return names.contains(lowerCase(quantity.name)) ||
           standardNames.contains(quantity.standardName);
}

} // namespace solarflow
