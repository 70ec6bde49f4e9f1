#pragma once

#include "field/Text.h"

#include <map>

namespace solarflow {

/// The one declaration of a setting. Its flag, its TOML key and its row in the manual come from it.
struct Setting
{
    enum class Type { Integer, Number, Integers, Choice };
    /// The last moment at which it can be chosen: the shape of the network is fixed by the first
    /// training, while prediction settings can be changed on a finished model.
    enum class Scope { Network, Training, Prediction };

    std::string key;
    Scope scope;
    Type type;
    /// The defaults of the two presets.
    std::string compact;
    std::string paper;
    Text help;
    double minimum = 0;
    double maximum = 0;
    std::vector<std::string> choices{};

    /// What it accepts, such as "a whole number from 1 to 64".
    Text range() const;
    /// The standard spelling of a typed value. Throws Error if the value is not accepted.
    std::string canonical(const std::string& typed) const;
};

enum class Preset { Compact, Paper };

/// Throws Error for a word other than "compact" and "paper".
Preset parsePreset(const std::string& key);

/// Values by key, as they are typed and stored.
using SettingValues = std::map<std::string, std::string>;

/// A valid value for each of some declared settings.
class Settings
{
public:
    Settings() = default;
    Settings(std::vector<Setting> declarations, Preset preset);

    /// Throws Error for an unknown key or a value that is not accepted.
    void set(const SettingValues& values);

    const std::vector<Setting>& declarations() const { return m_declarations; }
    /// Throws Error for an unknown key.
    const Setting& declaration(const std::string& key) const;
    const SettingValues& values() const { return m_values; }

    const std::string& choice(const std::string& key) const { return m_values.at(key); }
    double number(const std::string& key) const;
    int integer(const std::string& key) const { return int(number(key)); }
    std::vector<int> integers(const std::string& key) const;

private:
    std::vector<Setting> m_declarations;
    SettingValues m_values;
};

/// Keys are the same in any letter case, and with dashes for underscores.
std::string canonicalKey(const std::string& typed);

} // namespace solarflow
