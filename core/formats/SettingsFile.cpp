#include "formats/SettingsFile.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "formats/Files.h"

#include <toml++/toml.h>

namespace solarflow {
namespace {

constexpr size_t maxBytes = 1U << 20U;

std::optional<std::string> scalarText(const toml::node& node)
{
    if (node.is_number())
        return formatNumber(node.value_or(0.0), 15);
    return node.value<std::string>();
}

std::optional<std::string> valueText(const toml::node& node)
{
    if (!node.is_array())
        return scalarText(node);
    std::vector<std::string> parts;
    for (const toml::node& element : *node.as_array())
        parts.push_back(scalarText(element).value_or("?"));
    return joined(parts, ",");
}

} // namespace

SettingValues readSettingsFile(const std::filesystem::path& path)
{
    toml::table table;
    try {
        table = toml::parse(readFile(path, maxBytes));
    } catch (const toml::parse_error& error) {
        throw Error(Text::tr("%1, line %2, is not TOML (%3). Write key = value, with words in "
                             "quotes and a point in decimals.")
                        .arg(path, error.source().begin.line, std::string(error.description())));
    }
    SettingValues values;
    for (const auto& [key, node] : table) {
        const std::string name = canonicalKey(std::string(key.str()));
        const std::optional<std::string> value = valueText(node);
        if (!value || !values.emplace(name, *value).second)
            throw Error(Text::tr("%1, line %2: give %3 once, as a number, a word or a list, "
                                 "outside any [section].")
                            .arg(path, node.source().begin.line, name));
    }
    return values;
}

} // namespace solarflow
