#pragma once

#include "training/RunPlan.h"

namespace solarflow {

class FileDescriptor;

/// Where a run keeps its plan, log, checkpoints and result.
class RunFolder
{
public:
    explicit RunFolder(std::filesystem::path path) : m_path(std::move(path)) {}

    /// A regular expression for the names that such a folder can hold.
    static constexpr const char* ownNames =
        R"(run\.json|log\.jsonl|lock|\.?(model|checkpoint-\d+)\.safetensors(\.partial)?)";

    const std::filesystem::path& path() const { return m_path; }
    bool exists() const;
    std::filesystem::path logFile() const { return m_path / "log.jsonl"; }
    std::filesystem::path modelFile() const;
    std::filesystem::path checkpointFile(int step) const;
    /// By step.
    std::map<int, std::filesystem::path> checkpoints() const;

    /// Throws Error if the folder is no run, or its plan is damaged or from a later release.
    RunPlan readPlan() const;
    void writePlan(const RunPlan& plan) const;

    /// The right to write the run, for as long as the result lives; the system takes it back from
    /// a killed process. Throws Error if another process has it.
    std::shared_ptr<FileDescriptor> lock() const;

private:
    std::filesystem::path planFile() const { return m_path / "run.json"; }

    std::filesystem::path m_path;
};

} // namespace solarflow
