#include "Commands.h"

#include "field/Strings.h"
#include "inference/Fit.h"
#include "inference/ModelLibrary.h"

namespace solarflow {

CLI::Option* addDestination(CLI::App& command, Destination& destination, const std::string& what)
{
    command.add_flag("--overwrite", destination.overwrite,
                     "Replace an earlier output of this kind");
    return command.add_option("--out", destination.path, "The folder for " + what)
        ->type_name("FOLDER");
}

void addDevice(CLI::App& command, std::string& device)
{
    command.add_option("--device", device, "auto, cpu, cuda or cuda:N")->default_val("auto");
}

CLI::Option* addAssignments(CLI::App& command, std::vector<std::string>& assignments)
{
    return command.add_option("--set", assignments, "Change a setting; see 'solarflow settings'")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

SettingValues parseAssignments(const std::vector<std::string>& assignments)
{
    SettingValues values;
    for (const std::string& assignment : assignments) {
        const size_t equals = assignment.find('=');
        if (equals == std::string::npos)
            throw Error(Text::tr("--set takes KEY=VALUE, not '%1'.").arg(assignment));
        values[canonicalKey(assignment.substr(0, equals))] = assignment.substr(equals + 1);
    }
    return values;
}

std::string describeDataset(const SampleSource& data)
{
    const auto counted = [](size_t count, const std::string& noun) {
        return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
    };
    std::vector<std::string> splits;
    for (const Split split : {Split::Train, Split::Validation, Split::Test})
        splits.push_back(std::to_string(data.indices(split).size()) + " " + splitKey(split));
    return counted(data.samples().size(),
                   data.description().simulated ? "simulated sample" : "sample") +
           " at " + counted(data.description().sites.size(), "site") + " (" + joined(splits) + ")";
}

void PredictionArguments::addTo(CLI::App& command, const std::string& defaultSplit)
{
    command.add_option("dataset", dataset, "A data set's folder")->required();
    addDestination(command, destination, "the results")->required();
    command.add_option("--split", split, "train, validation, test or all")
        ->default_val(defaultSplit);
    command.add_option("--seed", options.seed, "Determines the generator's noise")
        ->capture_default_str();
    command
        .add_option("--members", options.members,
                    "An ensemble of this many seeds, counting up from --seed")
        ->check(CLI::Range(1, PredictionOptions::maxMembers))
        ->capture_default_str();
    addDevice(command, device);
    addAssignments(command, assignments);
    command.add_flag("--ignore-pairing", options.ignorePairing,
                     "Use a model that learned another pairing of hours, and mark the results");
}

std::vector<Predictor> PredictionArguments::predictors(const std::vector<std::string>& models,
                                                       const SampleSource& data) const
{
    const SettingValues overrides = parseAssignments(assignments);
    std::vector<Predictor> result;
    for (const std::string& reference : models) {
        const Model model = openModel(reference, Device(device));
        if (const Text misfit = misfitOf(model.card(), model.name(), data); !misfit.isEmpty())
            throw Error(Text::tr("%1 Shipped models that fit: %2.")
                            .arg(misfit, joined(shippedModelsFor(data))));
        PredictionOptions own = options;
        for (const auto& [key, value] : overrides)
            if (model.card().settings.values().contains(key))
                own.overrides[key] = value;
        result.emplace_back(model, data, own);
    }
    for (const auto& [key, value] : overrides)
        if (std::ranges::none_of(
                result, [&](const Predictor& p) { return p.settings().values().contains(key); }))
            throw Error(
                Text::tr("No chosen model has the setting '%1'. 'solarflow settings' lists them.")
                    .arg(key));
    return result;
}

} // namespace solarflow
