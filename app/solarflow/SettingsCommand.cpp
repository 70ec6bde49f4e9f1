#include "Commands.h"

#include "field/Strings.h"
#include "methods/Registry.h"
#include "training/RunPlan.h"

#include <print>

namespace solarflow {
namespace {

struct Arguments
{
    std::string method;
};

/// A method's settings, with its own defaults.
std::vector<Setting> settingsOf(const std::string& method)
{
    const Settings compact = planRun(method, Preset::Compact).settings;
    const Settings paper = planRun(method, Preset::Paper).settings;
    std::vector<Setting> settings = compact.declarations();
    for (Setting& setting : settings) {
        setting.compact = compact.choice(setting.key);
        setting.paper = paper.choice(setting.key);
    }
    return settings;
}

/// The methods that have a setting, unless all do, and whether they differ in its defaults.
std::string ownersOf(const Setting& setting)
{
    std::vector<std::string> owners;
    bool isCommon = true;
    bool varies = false;
    for (const MethodEntry& method : allMethods()) {
        if (!method.learns())
            continue;
        const std::vector<Setting> own = settingsOf(method.name);
        const auto found = std::ranges::find(own, setting.key, &Setting::key);
        isCommon &= found != own.end();
        if (found == own.end())
            continue;
        owners.push_back(method.name);
        varies |= found->compact != setting.compact || found->paper != setting.paper;
    }
    return (isCommon ? "" : " Only " + joined(owners) + ".") +
           (varies ? " Defaults vary by method." : "");
}

void runSettingsCommand(const Arguments& arguments)
{
    std::vector<Setting> settings =
        arguments.method.empty() ? allRunSettings() : settingsOf(arguments.method);
    std::ranges::stable_sort(settings, {}, &Setting::scope);
    constexpr std::array scopes{"network", "training", "prediction"};
    std::println("| Setting | Scope | compact | paper | Meaning |\n|---|---|---|---|---|");
    for (const Setting& setting : settings)
        std::println("| `{}` | {} | {} | {} | {} Takes {}.{} |", setting.key,
                     scopes.at(size_t(setting.scope)), setting.compact, setting.paper,
                     setting.help.english(), setting.range().english(),
                     arguments.method.empty() ? ownersOf(setting) : "");
}

} // namespace

void addSettingsCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "settings", "List the settings as a table", runSettingsCommand);
    command.add_option("--method", arguments.method, "Only this method's, with its own defaults");
}

} // namespace solarflow
