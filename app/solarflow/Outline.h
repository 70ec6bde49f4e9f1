#pragma once

#include "formats/Json.h"

namespace solarflow {

/// A JSON object as indented "key: value" lines, for people to read.
std::string outlineText(const Json& object, const std::string& indent = {});

} // namespace solarflow
