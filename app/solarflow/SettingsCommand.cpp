#include "Commands.h"

#include "inference/ModelLibrary.h"
#include "training/RunPlan.h"

#include <format>

namespace solarflow {
namespace {

struct Arguments
{
    std::string method = defaultModelName;
};

void runSettingsCommand(const Arguments& arguments)
{
    const Settings compact = planRun(arguments.method, Preset::Compact).settings;
    const Settings paper = planRun(arguments.method, Preset::Paper).settings;
    constexpr std::array scopes{"network", "training", "prediction"};
    std::cout << "| Setting | Scope | compact | paper | Meaning |\n|---|---|---|---|---|\n";
    for (const Setting& setting : compact.declarations())
        std::cout << std::format("| `{}` | {} | {} | {} | {} Takes {}. |\n", setting.key,
                                 scopes.at(size_t(setting.scope)), compact.choice(setting.key),
                                 paper.choice(setting.key), setting.help.english(),
                                 setting.range().english());
}

} // namespace

void addSettingsCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "settings", "List a method's settings as a table", runSettingsCommand);
    command.add_option("--method", arguments.method, "Whose settings")->capture_default_str();
}

} // namespace solarflow
