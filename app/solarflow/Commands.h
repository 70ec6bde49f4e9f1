#pragma once

#include "dataset/OpenDataset.h"
#include "formats/StagedFolder.h"
#include "inference/Predictor.h"

#include <CLI/CLI.hpp>

namespace solarflow {

void addImportCommand(CLI::App& app);
void addSimulateCommand(CLI::App& app);
void addInspectCommand(CLI::App& app);
void addTrainCommand(CLI::App& app);
void addStudyCommand(CLI::App& app);
void addPredictCommand(CLI::App& app);
void addEvaluateCommand(CLI::App& app);
void addRenderCommand(CLI::App& app);
void addConvertCommand(CLI::App& app);
void addFetchCommand(CLI::App& app);
void addSettingsCommand(CLI::App& app);
void addBenchCommand(CLI::App& app);

/// A subcommand that calls `action` with its parsed arguments, and those arguments to bind to.
template <typename Arguments>
std::pair<CLI::App&, Arguments&> addCommand(CLI::App& app, const std::string& name,
                                            const std::string& help,
                                            void (*action)(const Arguments&))
{
    const auto arguments = std::make_shared<Arguments>();
    return {*app.add_subcommand(name, help)->callback([=] { action(*arguments); }), *arguments};
}

// What several commands share.

CLI::Option* addDestination(CLI::App& command, Destination& destination, const std::string& what);
void addDevice(CLI::App& command, std::string& device);
CLI::Option* addAssignments(CLI::App& command, std::vector<std::string>& assignments);
/// From KEY=VALUE words; a later one wins.
SettingValues parseAssignments(const std::vector<std::string>& assignments);

/// "24 simulated samples at 8 sites: 15 train, 3 validation, 6 test"
std::string describeDataset(const SampleSource& data);

/// The arguments of `predict` and `evaluate`.
struct PredictionArguments
{
    std::string dataset{};
    Destination destination{};
    std::string split{};
    std::string device{};
    PredictionOptions options{};
    std::vector<std::string> assignments{};

    void addTo(CLI::App& command, const std::string& defaultSplit);

    /// Each takes those of the --set values that it has; one that none has is an Error.
    std::vector<Predictor> predictors(const std::vector<std::string>& models,
                                      const SampleSource& data) const;
};

} // namespace solarflow
