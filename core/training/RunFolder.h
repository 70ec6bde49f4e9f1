#pragma once

#include "training/RunPlan.h"

namespace solarflow {

class FileDescriptor;

/// Where a run keeps its plan, log, checkpoints and result. Other processes, also on other
/// machines, know the run only through these files.
class RunFolder
{
public:
    explicit RunFolder(std::filesystem::path path) : m_path(std::move(path)) {}

    /// A regular expression for the names that such a folder can hold.
    static constexpr const char* ownNames =
        R"(\.?(run\.json|log\.jsonl|lock|stop|stderr\.log|generator|(model|start|checkpoint-\d+|bases-\d+)\.safetensors)(\.partial)?)";

    const std::filesystem::path& path() const { return m_path; }
    bool exists() const;
    std::filesystem::path logFile() const { return m_path / "log.jsonl"; }
    std::filesystem::path modelFile() const;
    /// A copy of the model that the run starts from, if it has one.
    std::filesystem::path startFile() const { return m_path / "start.safetensors"; }
    /// For the standard error of a process that the window starts.
    std::filesystem::path errorFile() const { return m_path / "stderr.log"; }
    std::filesystem::path basesFile(size_t number) const;
    std::filesystem::path checkpointFile(int step) const;
    /// By step.
    std::map<int, std::filesystem::path> checkpoints() const;
    /// Where a method that needs a finished generator trains one, if it was given none.
    RunFolder generatorRun() const { return RunFolder(m_path / "generator"); }

    /// Throws Error if the folder is no run, or its plan is damaged or from a later release.
    RunPlan readPlan() const;
    void writePlan(const RunPlan& plan) const;

    /// The right to write the run, for as long as the result lives; the system takes it back from
    /// a killed process. It voids an earlier request to stop. Throws Error if another process has
    /// it.
    std::shared_ptr<FileDescriptor> lock() const;
    /// Whether a process has the lock.
    bool isActive() const;
    /// Whether the last process that had it ran on this machine.
    bool wasLockedHere() const;

    /// The process that has the run will save it and exit.
    void askToStop() const;
    bool isAskedToStop() const;

    /// Deletes the run's own files, and the folder if that empties it. Throws Error if it is
    /// active.
    void discard() const;

private:
    std::filesystem::path planFile() const { return m_path / "run.json"; }
    std::filesystem::path lockFile() const { return m_path / "lock"; }
    std::filesystem::path stopFile() const { return m_path / "stop"; }

    std::filesystem::path m_path;
};

} // namespace solarflow
