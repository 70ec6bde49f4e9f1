#include "formats/Cache.h"

namespace solarflow {

std::filesystem::path cacheFolder()
{
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path(value ? value : "");
    };
    const std::filesystem::path chosen = variable("XDG_CACHE_HOME");
    return (chosen.empty() ? variable("HOME") / ".cache" : chosen) / "solarflow";
}

} // namespace solarflow
