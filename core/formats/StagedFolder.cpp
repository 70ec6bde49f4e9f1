#include "formats/StagedFolder.h"

#include "field/Error.h"
#include "field/Random.h"
#include "formats/Files.h"

#include <fcntl.h>
#include <random>
#include <regex>

namespace solarflow {

namespace fs = std::filesystem;

StagedFolder::StagedFolder(const Destination& destination, std::string ownNames, bool isResumable)
    : m_destination(destination), m_ownNames(std::move(ownNames))
{
    if (destination.path.empty())
        throw Error(Text::tr("The output path is empty. Name a folder."));
    m_target = fs::weakly_canonical(fs::absolute(destination.path));
    if (!m_target.has_filename())
        m_target = m_target.parent_path();
    requireFreeTarget();

    // Missing parents are made only on success. A folder that exists is filled from within, since
    // it may be a mount point, the working folder, or all that the user can write to.
    fs::path nearest = m_target;
    while (!fs::exists(nearest))
        nearest = nearest.parent_path();
    const uint64_t number = isResumable ? stableHash(m_target.string()) : std::random_device()();
    m_staging = nearest / (".solarflow-partial-" + std::to_string(number));
    if (std::error_code error; !fs::create_directory(m_staging, error) && error)
        throw fs::filesystem_error("create", destination.path, error);
    if (isResumable && !m_lock.emplace(m_staging, O_RDONLY).tryLock())
        throw Error(
            Text::tr("Another process is writing %1. Wait for it, or choose another folder.")
                .arg(destination.path));
}

StagedFolder::~StagedFolder()
{
    std::error_code ignored;
    if (!m_isKept)
        fs::remove_all(m_staging, ignored);
}

void StagedFolder::requireFreeTarget() const
{
    if (!fs::exists(m_target))
        return;
    if (!fs::is_directory(m_target))
        throw Error(Text::tr("%1 is a file, and the output is a folder. Choose another path.")
                        .arg(m_destination.path));
    const std::regex own(m_ownNames);
    bool isOccupied = false;
    for (const fs::path& entry : fs::directory_iterator(m_target)) {
        const std::string name = entry.filename();
        if (name.starts_with(".solarflow-partial-"))
            continue;
        if (!std::regex_match(name, own))
            throw Error(Text::tr("%1 already exists and holds %2, which this command did not "
                                 "write and will not overwrite. Choose another folder.")
                            .arg(m_destination.path, name));
        isOccupied = true;
    }
    if (isOccupied && !m_destination.overwrite)
        throw Error(Text::tr("%1 already exists. Choose another folder, or pass --overwrite.")
                        .arg(m_destination.path));
}

void StagedFolder::commit()
{
    requireFreeTarget();
    const auto entriesOf = [](const fs::path& folder) {
        return std::vector<fs::path>(fs::directory_iterator(folder), {});
    };
    for (const fs::path& entry : entriesOf(m_staging))
        syncToDisk(entry);

    if (fs::exists(m_target)) {
        const std::vector<fs::path> fresh = entriesOf(m_staging);
        const fs::path replaced = m_staging / ".replaced";
        fs::create_directory(replaced);
        for (const fs::path& entry : entriesOf(m_target))
            if (entry != m_staging)
                fs::rename(entry, replaced / entry.filename());
        for (const fs::path& entry : fresh)
            fs::rename(entry, m_target / entry.filename());
    } else {
        fs::create_directories(m_target.parent_path());
        fs::rename(m_staging, m_target);
    }
    syncToDisk(m_target);
}

} // namespace solarflow
