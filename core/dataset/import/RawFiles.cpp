#include "dataset/import/RawFiles.h"

#include "dataset/StoredDataset.h"
#include "dataset/import/Stack.h"
#include "dataset/import/StationFiles.h"
#include "field/Strings.h"
#include "formats/Csv.h"
#include "formats/Files.h"
#include "formats/ZipArchive.h"

#include <random>
#include <ranges>
#include <regex>
#include <set>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

std::string lowerName(const fs::path& path)
{
    return lowerCase(path.filename().string());
}

class Finder
{
public:
    /// False if the file is of no kind that we read.
    bool add(const fs::path& path, bool wasNamed)
    {
        const std::string name = lowerName(path);
        if (addVariable({path}))
            return true;
        if (isStackName(path)) {
            files.stacks.push_back(path);
            return true;
        }
        if (name.ends_with(".csv") || (wasNamed && std::regex_match(name, m_text)))
            return addTable(path, wasNamed);
        if (std::regex_match(name, m_surfrad)) {
            files.stations.push_back({path, StationFile::Kind::Surfrad});
            return true;
        }
        const bool isGridded = std::regex_match(name, m_gridded);
        if (!wasNamed && !isGridded && !name.ends_with(".zip"))
            return false;

        const std::string beginning = readBeginning(path, 4);
        if (beginning.starts_with("PK") || name.ends_with(".zip"))
            return addArchive(path, wasNamed);
        if (!isGridded && beginning != "GRIB" && beginning != "\x89HDF" &&
            !beginning.starts_with("CDF"))
            return false;
        files.gridded.push_back({path, {}, wasNamed});
        return true;
    }

    RawFiles files;

private:
    bool addArchive(const fs::path& path, bool wasNamed)
    {
        bool isKnown = false;
        for (const std::string& member : zipMembers(path)) {
            const std::string name = lowerName(member);
            const bool isGridded = std::regex_match(name, m_gridded) && !name.starts_with('.');
            if (isGridded)
                files.gridded.push_back({path, member, wasNamed});
            isKnown |= isGridded || addVariable({path, member});
        }
        if (!isKnown && (wasNamed || std::regex_match(lowerName(path), m_knownArchive)))
            throw Error(Text::tr("%1 is an archive with no SolarCube, NetCDF or GRIB file in it. "
                                 "Download it again, or unpack it.")
                            .arg(path));
        return isKnown;
    }

    bool addTable(const fs::path& path, bool wasNamed)
    {
        const std::string name = lowerName(path);
        const std::map<std::string, Split> lists{{"train_index.csv", Split::Train},
                                                 {"val_index.csv", Split::Validation},
                                                 {"test_index.csv", Split::Test}};
        const auto has = [&](const std::vector<std::string>& headings) {
            return !fs::is_empty(path) && CsvTable::hasHeader(path, headings);
        };
        if (lists.contains(name))
            files.splitLists.emplace(lists.at(name), path);
        else if (name == "samples_index.csv")
            files.sampleIndexes.push_back(path);
        else if (name.ends_with("insitu.csv") ||
                 has(split("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19", ' ')))
            files.stations.push_back({path, StationFile::Kind::SolarCube});
        else if (name.ends_with("sitelist.csv") || has({"lat_ulcnr"}))
            files.siteLists.push_back(path);
        else if (wasNamed && isSurfradFile(path))
            files.stations.push_back({path, StationFile::Kind::Surfrad});
        else if (wasNamed || has(stationTableHeadings()))
            files.stations.push_back({path, StationFile::Kind::Table});
        else
            files.passedOver.push_back(path);
        return true;
    }

    bool addVariable(const RawFile& file)
    {
        const std::string name = lowerName(file.member.empty() ? file.path : fs::path(file.member));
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
    const std::regex m_gridded{R"(.*\.(?:gri?b[12]?|nc[34]?|netcdf|cdf))"};
    const std::regex m_text{R"(.*\.(?:txt|tsv|dat))"};
    const std::regex m_surfrad{R"(.*[a-z]{3}\d{5}\.dat)"};
    const std::regex m_knownArchive{m_prefix + R"(\d{4}_\d{1,4}\.zip|.*\.nc)"};
    const std::regex m_variable{m_prefix + R"((\d{4})_(\d{1,4})_(\w+)\.(?:hdf5?|h5))"};
};

/// Sorted, without hidden files and folders or data sets. Links are followed, each folder once.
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
        } else if (isHidden || StoredDataset::existsAt(*entry) ||
                   !seen.insert(fs::canonical(*entry)).second) {
            entry.disable_recursion_pending();
        }
    }
    return files;
}

} // namespace

OpenedFile::OpenedFile(const RawFile& file, const Progress& progress)
    : path(file.path), name(file.name())
{
    if (file.member.empty())
        return;
    std::random_device random;
    const fs::path folder = fs::temp_directory_path() /
                            ("solarflow-" + std::to_string(random()) + std::to_string(random()));
    if (std::error_code error; !fs::create_directory(folder, error))
        throw fs::filesystem_error("create", folder, error);
    unpacked = std::shared_ptr<void>(nullptr, [folder](void*) {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    });
    path = folder / "member";
    extractZipMember(file.path, file.member, path, [&](double done) {
        progress(Text::tr("Unpacking %1").arg(file.path.filename()), size_t(100 * done), 100);
    });
    if (fs::is_empty(path))
        throw Error(Text::tr("%1 is empty. Copy or download it again.").arg(name));
}

RawFiles RawFiles::find(const std::vector<fs::path>& paths, const Progress& progress)
{
    Finder finder;
    finder.files.searched = joined({paths.begin(), paths.end()});
    std::set<fs::path> seen;
    const auto isNew = [&](const fs::path& file) {
        return seen.insert(fs::weakly_canonical(file)).second;
    };
    for (const fs::path& path : paths) {
        if (fs::is_directory(path)) {
            for (const fs::path& file : filesUnder(path, progress))
                if (isNew(file))
                    finder.add(file, false);
            continue;
        }
        requireFile(path);
        if (isNew(path) && !finder.add(path, true))
            throw Error(
                Text::tr("%1 is not a kind of file that can be imported. Give NetCDF, "
                         "GRIB, SolarCube's files, station CSVs, SURFRAD files, the paper's "
                         "folders of samples, .npy or HDF5 arrays, or PNG or JPEG images.")
                    .arg(path));
    }
    // Pictures and arrays that lie among weather data are not what the user means.
    RawFiles& files = finder.files;
    if (!files.gridded.empty() || !files.tiles.empty() || !files.sampleIndexes.empty())
        files.passedOver.append_range(std::exchange(files.stacks, {}) | std::views::as_rvalue);
    return std::move(files);
}

std::vector<fs::path> RawFiles::paths() const
{
    std::set<fs::path> all(siteLists.begin(), siteLists.end());
    all.insert(sampleIndexes.begin(), sampleIndexes.end());
    all.insert(stacks.begin(), stacks.end());
    for (const RawFile& file : gridded)
        all.insert(file.path);
    for (const StationFile& file : stations)
        all.insert(file.path);
    for (const auto& [split, path] : splitLists)
        all.insert(path);
    for (const auto& [tile, years] : tiles)
        for (const auto& [year, variables] : years)
            for (const auto& [variable, file] : variables)
                all.insert(file.path);
    return {all.begin(), all.end()};
}

uint64_t RawFiles::fingerprint() const
{
    Random hash(0);
    for (const fs::path& path : paths())
        hash = hash.fork(fs::canonical(path).string())
                   .fork(fs::file_size(path))
                   .fork(fs::last_write_time(path).time_since_epoch().count());
    return hash.next();
}

} // namespace solarflow
