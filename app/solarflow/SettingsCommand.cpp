#include "Commands.h"

#include "field/Strings.h"
#include "methods/Registry.h"
#include "training/RunPlan.h"

#include <format>

namespace solarflow {
namespace {

struct Arguments
{
    std::string method;
};

/// The methods that have a setting, unless all do.
std::string ownersOf(const Setting& setting)
{
    std::vector<std::string> owners;
    bool isCommon = true;
    for (const MethodEntry& method : allMethods()) {
        if (!method.learns())
            continue;
        if (planRun(method.name, Preset::Compact).settings.values().contains(setting.key))
            owners.push_back(method.name);
        else
            isCommon = false;
    }
    return isCommon ? "" : " Only " + joined(owners) + ".";
}

void runSettingsCommand(const Arguments& arguments)
{
    std::vector<Setting> settings = allRunSettings();
    if (!arguments.method.empty()) {
        const Settings compact = planRun(arguments.method, Preset::Compact).settings;
        settings = compact.declarations();
        for (Setting& setting : settings) {
            setting.compact = compact.choice(setting.key);
            setting.paper = planRun(arguments.method, Preset::Paper).settings.choice(setting.key);
        }
    }
    std::ranges::stable_sort(settings, {}, &Setting::scope);
    constexpr std::array scopes{"network", "training", "prediction"};
    std::cout << "| Setting | Scope | compact | paper | Meaning |\n|---|---|---|---|---|\n";
    for (const Setting& setting : settings)
        std::cout << std::format("| `{}` | {} | {} | {} | {} Takes {}.{} |\n", setting.key,
                                 scopes.at(size_t(setting.scope)), setting.compact, setting.paper,
                                 setting.help.english(), setting.range().english(),
                                 ownersOf(setting));
}

} // namespace

void addSettingsCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "settings", "List the settings as a table", runSettingsCommand);
    command.add_option("--method", arguments.method, "Only this method's, with its own defaults");
}

} // namespace solarflow
