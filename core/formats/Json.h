#pragma once

#include "field/Sample.h"

#include <nlohmann/json.hpp>

// The JSON forms of the values that several stored formats share.

namespace solarflow {

using Json = nlohmann::ordered_json;

/// UTF-8 whatever the bytes in its strings. An `indent` below zero gives one line.
inline std::string jsonText(const Json& json, int indent = 2)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

inline Json toJson(const Quantity& quantity)
{
    return {{"name", quantity.name},
            {"units", quantity.units},
            {"long_name", quantity.longName},
            {"standard_name", quantity.standardName},
            {"non_negative", quantity.nonNegative}};
}

inline Quantity quantityFromJson(const Json& json)
{
    return {json.at("name"), json.at("units"), json.at("long_name"), json.at("standard_name"),
            json.at("non_negative")};
}

} // namespace solarflow
