#pragma once

#include "field/SampleSource.h"

#include <map>

namespace solarflow {

inline constexpr const char* reportFileName = "import.json";

/// Why a period of a tile did not become a sample.
enum class Rejection {
    NoCoarse,
    NoReference,
    NoCondition,
    Dark,
    SparseReference,
    SparseChannels,
    NotListed
};

/// "no_coarse_field", as files hold it.
std::string rejectionKey(Rejection reason);
Text rejectionName(Rejection reason);

struct Dropped
{
    int tile;
    Interval interval;
    Rejection reason;
};

/// What an import did. It is stored with the data set, in English.
struct ImportReport
{
    size_t samples = 0;
    /// What was read in which role, and how its values were changed.
    std::vector<Text> conversions{};
    /// The files, variables, tiles and stations that were not used.
    std::vector<Text> leftOut{};
    std::vector<Dropped> dropped{};
    /// By tile: how many minutes the reference's day runs behind the coarse field's.
    std::map<int, double> lagMinutes{};
    /// Identifies the files and options, so that only the same import continues an unfinished one.
    uint64_t job = 0;
    std::vector<int> finishedTiles{};

    /// `leftOut`, then the count of dropped periods for each reason.
    std::vector<Text> omissions() const;

    /// A sentence for each of the data set's sites whose lag could be measured.
    std::vector<Text> lags(const DataDescription& data) const;

    /// These give nothing for a data set that was not imported, and throw Error for a damaged file.
    static std::optional<ImportReport> of(const SampleSource& data);
    static std::optional<ImportReport> read(const std::filesystem::path& folder);
    void write(const std::filesystem::path& folder) const;
};

} // namespace solarflow
