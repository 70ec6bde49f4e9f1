#include "dataset/import/RawFiles.h"

#include "field/Random.h"
#include "field/Strings.h"
#include "formats/Files.h"
#include "formats/ZipArchive.h"

#include <regex>
#include <set>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

class Finder
{
public:
    /// False if the file is of no kind that we read.
    bool add(const fs::path& path, bool wasNamed)
    {
        const std::string name = lowerCase(path.filename().string());
        if (std::regex_match(name, m_grib)) {
            files.gribFiles.push_back(path);
        } else if (std::regex_match(name, m_siteList) ||
                   (wasNamed && name.ends_with(".csv") && !name.ends_with("insitu.csv"))) {
            files.siteLists.push_back(path);
        } else if (std::regex_match(name, m_archive) || (wasNamed && name.ends_with(".zip"))) {
            bool isKnown = false;
            for (const std::string& member : zipMembers(path))
                isKnown |= addVariable({path, member});
            if (!isKnown && std::regex_match(name, m_archive))
                throw Error(
                    Text::tr("%1 holds no SolarCube .hdf file. Download it again.").arg(path));
        } else {
            return addVariable({path}) || name.ends_with("insitu.csv");
        }
        return true;
    }

    RawFiles files;

private:
    bool addVariable(const RawFile& file)
    {
        const fs::path path = file.member.empty() ? file.path : fs::path(file.member);
        const std::string name = lowerCase(path.filename().string());
        std::smatch parts;
        if (!std::regex_match(name, parts, m_variable))
            return false;
        RawFile& known = files.tiles[std::stoi(parts[2])][std::stoi(parts[1])][parts[3]];
        // An unpacked copy saves unpacking the archive beside it.
        if (known.path.empty() || (!known.member.empty() && file.member.empty()))
            known = file;
        return true;
    }

    const std::string m_prefix = "solar(?:cube|sat)_";
    const std::regex m_grib{R"(.*\.gri?b[12]?)"};
    const std::regex m_siteList{m_prefix + R"(sitelist\.csv)"};
    const std::regex m_archive{m_prefix + R"(\d{4}_\d{1,4}\.zip)"};
    const std::regex m_variable{m_prefix + R"((\d{4})_(\d{1,4})_(\w+)\.(?:hdf5?|h5))"};
};

/// Sorted, without hidden files and folders. Links are followed, each folder once.
std::set<fs::path> filesUnder(const fs::path& folder, const Progress& progress)
{
    std::set<fs::path> files;
    std::set<fs::path> seen{fs::canonical(folder)};
    constexpr auto options = fs::directory_options::follow_directory_symlink |
                             fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator entry(folder, options), end; entry != end; ++entry) {
        progress(Text::tr("Looking for files"), 0, 0);
        std::error_code brokenLink;
        const bool isHidden = entry->path().filename().string().starts_with('.');
        if (!entry->is_directory(brokenLink)) {
            if (!isHidden)
                files.insert(*entry);
        } else if (isHidden || !seen.insert(fs::canonical(*entry)).second) {
            entry.disable_recursion_pending();
        }
    }
    return files;
}

} // namespace

RawFiles RawFiles::find(const std::vector<fs::path>& paths, const Progress& progress)
{
    Finder finder;
    for (const fs::path& path : paths) {
        if (fs::is_directory(path)) {
            for (const fs::path& file : filesUnder(path, progress))
                finder.add(file, false);
            continue;
        }
        requireFile(path);
        if (!finder.add(path, true))
            throw Error(Text::tr("%1 is not a kind of file that can be imported. Give SolarCube's "
                                 ".zip or .hdf files, its site list, and ERA5 as .grib.")
                            .arg(path));
    }
    return std::move(finder.files);
}

uint64_t RawFiles::fingerprint() const
{
    std::set<fs::path> paths(siteLists.begin(), siteLists.end());
    paths.insert(gribFiles.begin(), gribFiles.end());
    for (const auto& [tile, years] : tiles)
        for (const auto& [year, variables] : years)
            for (const auto& [variable, file] : variables)
                paths.insert(file.path);
    Random hash(0);
    for (const fs::path& path : paths)
        hash = hash.fork(fs::canonical(path).string())
                   .fork(fs::file_size(path))
                   .fork(fs::last_write_time(path).time_since_epoch().count());
    return hash.next();
}

} // namespace solarflow
