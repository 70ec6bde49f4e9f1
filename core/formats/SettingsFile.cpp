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

SettingsTable contentOf(const toml::table& table, const std::filesystem::path& path, bool isFlat)
{
    SettingsTable content;
    for (const auto& [key, node] : table) {
        const std::string name = canonicalKey(std::string(key.str()));
        const auto addTable = [&](const toml::node& own) {
            content.tables[name].push_back(contentOf(*own.as_table(), path, false));
        };
        if (!isFlat && node.is_table())
            addTable(node);
        else if (!isFlat && node.is_array_of_tables())
            for (const toml::node& element : *node.as_array())
                addTable(element);
        else if (const std::optional<std::string> value = valueText(node);
                 !value || !content.values.emplace(name, *value).second)
            throw Error(
                (isFlat ? Text::tr("%1, line %2: give %3 once, as a number, a word or a list, "
                                   "outside any [section].")
                        : Text::tr("%1, line %2: give %3 once, as a number, a word or a list."))
                    .arg(path, node.source().begin.line, name));
    }
    return content;
}

SettingsTable read(const std::filesystem::path& path, bool isFlat)
{
    try {
        return contentOf(toml::parse(readFile(path, maxBytes)), path, isFlat);
    } catch (const toml::parse_error& error) {
        throw Error(Text::tr("%1, line %2, is not TOML (%3). Write key = value, with words in "
                             "quotes and a point in decimals.")
                        .arg(path, error.source().begin.line, std::string(error.description())));
    }
}

} // namespace

SettingValues readSettingsFile(const std::filesystem::path& path)
{
    return read(path, true).values;
}

SettingsTable readSettingsTables(const std::filesystem::path& path)
{
    return read(path, false);
}

} // namespace solarflow
