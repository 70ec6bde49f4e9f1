#pragma once

#include "field/Error.h"
#include "formats/Files.h"
#include "formats/Json.h"

namespace solarflow {

/// What `convert` makes of one of a data set's JSON files. Throws Error if the file is missing or
/// from a later release, or if `convert` throws anything.
template <typename Value>
Value readStoredJson(const std::filesystem::path& path, int version, Value (*convert)(const Json&))
{
    constexpr size_t maxBytes = 256U << 20U;
    const Json json = Json::parse(readFile(path, maxBytes), nullptr, false);
    if (json.contains("format_version") && json["format_version"].is_number())
        requireVersion(path, json["format_version"], version);
    try {
        return convert(json);
    } catch (const std::exception&) {
        throw Error(
            Text::tr("%1 is cut off or damaged. Import or simulate the data set again.").arg(path));
    }
}

/// JSON has null for NaN.
inline double numberOrMissing(const Json& json)
{
    return json.is_null() ? missing : json.get<double>();
}

} // namespace solarflow
