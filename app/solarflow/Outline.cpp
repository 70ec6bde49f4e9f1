#include "Outline.h"

#include "field/Strings.h"

namespace solarflow {
namespace {

std::string inlineText(const Json& value)
{
    if (value.is_string())
        return value;
    if (value.is_number_float())
        return std::isnan(value.get<double>()) ? "none" : formatNumber(value, 6);
    if (value.is_boolean())
        return value ? "yes" : "no";
    if (value.empty())
        return "none";
    if (!value.is_array())
        return value.dump();
    std::vector<std::string> parts;
    for (const Json& element : value)
        parts.push_back(inlineText(element));
    return joined(parts);
}

} // namespace

std::string outlineText(const Json& object, const std::string& indent)
{
    std::string text;
    for (const auto& [key, value] : object.items()) {
        // Sentences take a line each.
        if (value.is_array() && inlineText(value).ends_with('.')) {
            text.append(indent).append(key).append(":\n");
            for (const Json& sentence : value)
                text.append(indent).append("  ").append(inlineText(sentence)).append("\n");
            continue;
        }
        const bool isNested = !value.empty() && (value.is_object() ||
                                                 (value.is_array() && value.front().is_object()));
        text.append(indent).append(key).append(isNested ? ":\n" + outlineText(value, indent + "  ")
                                                        : ": " + inlineText(value) + "\n");
    }
    return text;
}

} // namespace solarflow
