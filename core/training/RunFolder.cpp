#include "training/RunFolder.h"

#include "field/Error.h"
#include "formats/FileDescriptor.h"
#include "formats/Files.h"
#include "formats/Json.h"
#include "inference/ModelLibrary.h"
#include "inference/StoredSettings.h"

#include <charconv>
#include <fcntl.h>
#include <fstream>
#include <regex>
#include <thread>
#include <unistd.h>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

constexpr int formatVersion = 1;
constexpr size_t maxPlanBytes = 1U << 20U;
constexpr std::string_view checkpointPrefix = "checkpoint-";

std::string hostName()
{
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

} // namespace

bool RunFolder::exists() const
{
    return fs::is_directory(m_path) && fs::exists(planFile());
}

fs::path RunFolder::modelFile() const
{
    return m_path / runModelFileName;
}

fs::path RunFolder::basesFile(size_t number) const
{
    return m_path / ("bases-" + std::to_string(number) + ".safetensors");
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
        restoreSettings(plan.settings, json.at("settings"));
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
    auto file = std::make_shared<FileDescriptor>(lockFile(), O_RDWR | O_CREAT);
    // A window that is only asking isActive() holds it for an instant.
    for (int attempt = 0; !file->tryLock(); ++attempt) {
        if (attempt == 20)
            throw Error(Text::tr("Another process is training %1. Stop it first, or wait for it.")
                            .arg(m_path));
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
    fs::resize_file(lockFile(), 0);
    file->write(hostName() + "\n");
    fs::remove(stopFile());
    return file;
}

bool RunFolder::isActive() const
{
    return fs::exists(lockFile()) && FileDescriptor(lockFile(), O_RDONLY).isLocked();
}

bool RunFolder::wasLockedHere() const
{
    std::string host;
    std::ifstream(lockFile()) >> host;
    return host == hostName();
}

void RunFolder::askToStop() const
{
    appendToFile(stopFile(), "");
}

bool RunFolder::isAskedToStop() const
{
    return fs::exists(stopFile());
}

void RunFolder::discard() const
{
    const auto ours = lock();
    const std::regex own(ownNames);
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(m_path), {}))
        if (std::regex_match(entry.filename().string(), own))
            fs::remove_all(entry);
    std::error_code notEmpty;
    fs::remove(m_path, notEmpty);
}

} // namespace solarflow
