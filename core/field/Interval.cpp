#include "field/Interval.h"

#include <array>
#include <ctime>

namespace solarflow {

std::string isoTime(Time time)
{
    const std::time_t seconds = secondsSince1970(time);
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    std::array<char, 32> buffer{};
    return {buffer.data(), std::strftime(buffer.data(), buffer.size(), "%FT%TZ", &parts)};
}

} // namespace solarflow
