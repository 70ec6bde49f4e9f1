#pragma once

#include "evaluation/Scores.h"

// What evaluations have computed, in a folder that the command and the window share. A file's name
// is a fingerprint of all that its content depends on, so nothing in it can be out of date, and
// one that is damaged counts as empty.

namespace solarflow {

/// Changes whenever the data set's samples do.
uint64_t contentFingerprint(const SampleSource& data);

/// Deletes what has not been used for 90 days.
void pruneScoreCache(const std::filesystem::path& folder);

/// What is kept of the fields of one site and split.
struct SiteFields
{
    /// By cell, over the samples that have a reference there.
    std::vector<double> errorSums{};
    std::vector<float> counts{};
    Field example{};

    void addErrors(const Field& prediction, const Field& reference);
};

/// The Scores of one model on one data set, or the SceneFacts of that data set.
template <typename Record>
class Ledger
{
public:
    Ledger(const std::filesystem::path& folder, uint64_t fingerprint);

    /// Null if that sample has none yet.
    std::shared_ptr<const Record> find(size_t sample) const;
    void set(size_t sample, Record record);
    SiteFields& fields(const SampleInfo& info) { return m_fields[{info.site, info.split}]; }
    const std::map<std::pair<int, Split>, SiteFields>& allFields() const { return m_fields; }

    /// Atomic. It does nothing unless a record has been set since the last time.
    void save();

private:
    std::filesystem::path m_file;
    std::map<size_t, std::shared_ptr<const Record>> m_records;
    std::map<std::pair<int, Split>, SiteFields> m_fields;
    bool m_hasNews = false;
};

/// Inception's features by sample. They are too many to keep in memory.
class FeatureFile
{
public:
    FeatureFile(const std::filesystem::path& folder, uint64_t fingerprint);

    /// Empty if that sample has none yet.
    std::vector<float> find(size_t sample) const;
    void set(size_t sample, const std::vector<float>& features) const;

private:
    std::filesystem::path m_file;
};

} // namespace solarflow
