#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Conversions between text and values. None depends on the locale.

namespace solarflow {

std::string trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// A finite number that fills all of `text`, or nothing.
std::optional<double> parseNumber(std::string_view text);
std::string formatNumber(double number, int significantDigits);

} // namespace solarflow
