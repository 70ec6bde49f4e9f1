#include "training/RunFolder.h"

#include "field/Error.h"
#include "formats/FileDescriptor.h"
#include "formats/Files.h"
#include "formats/Json.h"
#include "inference/ModelLibrary.h"

#include <charconv>
#include <fcntl.h>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

constexpr int formatVersion = 1;
constexpr size_t maxPlanBytes = 1U << 20U;
constexpr std::string_view checkpointPrefix = "checkpoint-";

} // namespace

bool RunFolder::exists() const
{
    return fs::is_directory(m_path) && fs::exists(planFile());
}

fs::path RunFolder::modelFile() const
{
    return m_path / runModelFileName;
}

fs::path RunFolder::checkpointFile(int step) const
{
    return m_path / (std::string(checkpointPrefix) + std::to_string(step) + ".safetensors");
}

std::map<int, fs::path> RunFolder::checkpoints() const
{
    std::map<int, fs::path> files;
    for (const fs::path& file : fs::directory_iterator(m_path)) {
        const std::string name = file.filename();
        if (!name.starts_with(checkpointPrefix))
            continue;
        int step = 0;
        std::from_chars(name.data() + checkpointPrefix.size(), name.data() + name.size(), step);
        if (file == checkpointFile(step))
            files[step] = file;
    }
    return files;
}

RunPlan RunFolder::readPlan() const
{
    if (!exists())
        throw Error(Text::tr("%1 is not a run: it has no run.json. Give the folder that "
                             "'solarflow train --out' made.")
                        .arg(m_path));
    try {
        const Json json = Json::parse(readFile(planFile(), maxPlanBytes));
        requireVersion(planFile(), json.at("format_version"), formatVersion);
        RunPlan plan = planRun(json.at("method"), Preset::Compact);
        plan.dataset = json.at("dataset");
        plan.fingerprint = json.at("dataset_fingerprint");
        plan.usesAllSamples = json.at("split") == "all";
        plan.settings.set(json.at("settings"));
        return plan;
    } catch (const Json::exception&) {
        throw Error(Text::tr("%1 is cut off or damaged. Restore it, or start a new run --from "
                             "this one's model.")
                        .arg(planFile()));
    }
}

void RunFolder::writePlan(const RunPlan& plan) const
{
    writeFile(planFile(), jsonText({{"format", "solarflow-run"},
                                    {"format_version", formatVersion},
                                    {"dataset", plan.dataset},
                                    {"dataset_fingerprint", plan.fingerprint},
                                    {"split", plan.usesAllSamples ? "all" : "train"},
                                    {"method", plan.method},
                                    {"settings", plan.settings.values()}}));
}

std::shared_ptr<FileDescriptor> RunFolder::lock() const
{
    auto file = std::make_shared<FileDescriptor>(m_path / "lock", O_RDWR | O_CREAT);
    if (!file->tryLock())
        throw Error(
            Text::tr("Another process is training %1. Stop it first, or wait for it.").arg(m_path));
    return file;
}

} // namespace solarflow
