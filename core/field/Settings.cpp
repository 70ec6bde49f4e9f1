#include "field/Settings.h"

#include "field/Error.h"
#include "field/Strings.h"

#include <algorithm>
#include <cmath>

namespace solarflow {
namespace {

constexpr size_t longestList = 6;

} // namespace

Text Setting::range() const
{
    const std::string low = formatNumber(minimum, 12);
    const std::string high = formatNumber(maximum, 12);
    if (type == Type::Choice)
        return Text::tr("one of %1").arg(joined(choices));
    if (type == Type::Integers)
        return Text::tr("up to %1 whole numbers from %2 to %3").arg(longestList, low, high);
    if (type == Type::Integer)
        return Text::tr("a whole number from %1 to %2").arg(low, high);
    return Text::tr("a number from %1 to %2").arg(low, high);
}

std::string Setting::canonical(const std::string& typed) const
{
    const auto refusal = [&] {
        return Error(Text::tr("The setting %1 must be %2, not '%3'.").arg(key, range(), typed));
    };
    if (type == Type::Choice) {
        std::string word = lowerCase(trimmed(typed));
        if (!std::ranges::contains(choices, word))
            throw refusal();
        return word;
    }
    std::vector<std::string> parts = split(typed, ',');
    if (parts.empty() || parts.size() > (type == Type::Integers ? longestList : 1))
        throw refusal();
    for (std::string& part : parts) {
        const std::optional<double> number = parseNumber(trimmed(part));
        if (!number || *number < minimum || *number > maximum ||
            (type != Type::Number && *number != std::floor(*number)))
            throw refusal();
        part = formatNumber(*number, 15);
    }
    return joined(parts, ",");
}

Preset parsePreset(const std::string& key)
{
    if (lowerCase(key) == "compact")
        return Preset::Compact;
    if (lowerCase(key) == "paper")
        return Preset::Paper;
    throw Error(Text::tr("There is no preset '%1'. Use compact or paper.").arg(key));
}

Settings::Settings(std::vector<Setting> declarations, Preset preset)
    : m_declarations(std::move(declarations))
{
    for (const Setting& setting : m_declarations)
        m_values[setting.key] =
            setting.canonical(preset == Preset::Compact ? setting.compact : setting.paper);
}

void Settings::set(const SettingValues& values)
{
    for (const auto& [key, value] : values) {
        const Setting& setting = declaration(key);
        m_values[setting.key] = setting.canonical(value);
    }
}

const Setting& Settings::declaration(const std::string& key) const
{
    const auto found = std::ranges::find(m_declarations, canonicalKey(key), &Setting::key);
    if (found == m_declarations.end())
        throw Error(
            Text::tr("This method has no setting '%1'. 'solarflow settings' lists them.").arg(key));
    return *found;
}

double Settings::number(const std::string& key) const
{
    return parseNumber(m_values.at(key)).value();
}

std::vector<int> Settings::integers(const std::string& key) const
{
    std::vector<int> result;
    for (const std::string& part : split(m_values.at(key), ','))
        result.push_back(std::stoi(part));
    return result;
}

std::string canonicalKey(const std::string& typed)
{
    std::string key = lowerCase(trimmed(typed));
    std::ranges::replace(key, '-', '_');
    return key;
}

} // namespace solarflow
