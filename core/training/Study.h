#pragma once

#include "training/Trainer.h"

namespace solarflow {

/// Runs that learn from one data set with one budget, to be compared.
struct Study
{
    struct Run
    {
        /// Of its folder, and so of its model.
        std::string name;
        std::string method;
        /// An earlier run to start from, or empty.
        std::string from;
        SettingValues settings;
    };

    Preset preset = Preset::Compact;
    /// A data set's folder or a simulated one's name; empty if the user must give one.
    std::string data{};
    /// Other data sets, on all of whose samples the models are scored too.
    std::vector<std::string> transfer{};
    /// Each run's time, which a short trial turns into steps; 0 leaves the length to its settings.
    double minutes = 0;
    std::vector<Run> runs{};

    /// From a file or a shipped study's name. Throws Error, naming the file, if anything in it is
    /// not accepted.
    static Study read(const std::string& reference, Preset preset);
    static std::vector<std::string> shippedNames();

    static RunFolder folderOf(const Run& run, const std::filesystem::path& study)
    {
        return RunFolder(study / "runs" / run.name);
    }
};

/// Creates, resumes or passes over each run in turn, calling `onRun` first. Throws as continueRun()
/// does, and Error if a run in the folder has other settings than the study gives it.
void trainStudy(const Study& study, const SampleSource& data, const std::filesystem::path& folder,
                const TrainingContext& context,
                const std::function<void(const Study::Run&)>& onRun);

} // namespace solarflow
