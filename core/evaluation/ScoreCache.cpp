#include "evaluation/ScoreCache.h"

#include "field/Version.h"
#include "formats/FileDescriptor.h"
#include "formats/Files.h"

#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <set>
#include <unistd.h>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

/// Raise it whenever a stored score's definition or layout changes.
constexpr int formatVersion = 2;
constexpr size_t maxBytes = 16UL << 30U;
constexpr size_t featureCount = 2048;
constexpr size_t slotBytes = featureCount * sizeof(float) + sizeof(uint64_t);

template <typename Value>
std::string_view bytesOf(std::span<const Value> values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

/// Appends a checksum.
std::string sealed(std::string bytes)
{
    const uint64_t checksum = stableHash(bytes);
    return bytes.append(bytesOf(std::span(&checksum, 1)));
}

/// Empty if the checksum does not hold.
std::string_view unsealed(std::string_view bytes)
{
    const std::string_view content = bytes.substr(0, std::max<size_t>(bytes.size(), 8) - 8);
    const uint64_t checksum = stableHash(content);
    return bytes.substr(content.size()) == bytesOf(std::span(&checksum, 1)) ? content : "";
}

/// Marks the file as used.
fs::path fileFor(const fs::path& folder, uint64_t fingerprint)
{
    const fs::path file =
        folder /
        std::to_string(Random(fingerprint).fork(productVersion()).fork(formatVersion).next());
    std::error_code absent;
    fs::last_write_time(file, fs::file_time_type::clock::now(), absent);
    return file;
}

/// Moves values to or from bytes, so that one list of a type's members serves both ways.
class Archive
{
public:
    Archive() = default;
    explicit Archive(std::string_view bytes) : m_unread(bytes), m_isReading(true) {}

    template <typename... Values>
    void operator()(Values&... values)
    {
        (transfer(values), ...);
    }

    std::string written;

private:
    void transfer(SceneFacts& f)
    {
        (*this)(f.complexity, f.zenithAngle, f.cloudFraction, f.baseline, f.energy, f.spectrum,
                f.baselineAtStations, f.referenceAtStations);
    }

    void transfer(Score& s)
    {
        (*this)(s.levels, s.ssim, s.wholeImageSsim, s.lpips, s.lpipsWeights, s.spectrum,
                s.ensemble.mean, s.ensemble.variance, s.ensemble.crps, s.ensemble.ranks,
                s.atStations);
    }

    void transfer(SiteFields& f) { (*this)(f.errorSums, f.counts, f.example); }

    void transfer(Field& field)
    {
        std::array shape{field.rows(), field.columns(), field.bands()};
        transfer(shape);
        if (m_isReading)
            field = Field(shape[0], shape[1], 0, shape[2]);
        copy(field.values());
    }

    template <typename Record>
    void transfer(std::shared_ptr<const Record>& shared)
    {
        Record record = shared ? *shared : Record();
        transfer(record);
        if (m_isReading)
            shared = std::make_shared<const Record>(std::move(record));
    }

    void transfer(std::pair<int, Split>& key) { (*this)(key.first, key.second); }

    template <typename Key, typename Value>
    void transfer(std::map<Key, Value>& map)
    {
        size_t count = map.size();
        transfer(count);
        auto next = map.begin();
        for (size_t i = 0; i < count; ++i) {
            Key key = m_isReading ? Key() : (next++)->first;
            transfer(key);
            transfer(map[key]);
        }
    }

    template <typename Plain>
    void transfer(std::vector<Plain>& values)
    {
        size_t count = values.size();
        transfer(count);
        values.resize(count);
        copy(std::span(values));
    }

    template <typename Plain>
    void transfer(Plain& value)
    {
        copy(std::span<Plain>(&value, 1));
    }

    template <typename Plain>
    void copy(std::span<Plain> values)
    {
        static_assert(std::is_trivially_copyable_v<Plain>);
        if (m_isReading)
            m_unread.remove_prefix(
                m_unread.copy(reinterpret_cast<char*>(values.data()), values.size_bytes()));
        else
            written += bytesOf<Plain>(values);
    }

    std::string_view m_unread;
    bool m_isReading = false;
};

} // namespace

uint64_t contentFingerprint(const SampleSource& data)
{
    Random hash(stableHash(data.description().origin));
    for (const auto& [site, interval, split] : data.samples())
        hash = hash.fork(site).fork(secondsSince1970(interval.start)).fork(uint64_t(split));
    std::error_code notStored;
    const fs::directory_iterator entries(data.name(), notStored);
    for (const fs::path& file : std::set<fs::path>(begin(entries), end(entries)))
        if (fs::is_regular_file(file) && file.extension() == ".nc")
            hash = hash.fork(fs::file_size(file))
                       .fork(fs::last_write_time(file).time_since_epoch().count());
    // Samples that are computed, not stored, change with the code that makes them.
    const Sample first = data.load(0);
    hash = hash.fork(bytesOf(first.baseline.values()));
    if (first.reference)
        hash = hash.fork(bytesOf(first.reference->values()));
    for (const Condition& condition : first.conditions)
        hash = hash.fork(bytesOf(condition.field.values()));
    return hash.next();
}

void pruneScoreCache(const fs::path& folder)
{
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::days(90);
    std::error_code takenByAnother;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.last_write_time(takenByAnother) < oldest && !takenByAnother)
            fs::remove(entry, takenByAnother);
}

void SiteFields::addErrors(const Field& prediction, const Field& reference)
{
    errorSums.resize(reference.size());
    counts.resize(reference.size());
    for (size_t i = 0; i < reference.size(); ++i) {
        errorSums[i] += isValid(reference[i]) ? prediction[i] - reference[i] : 0;
        counts[i] += isValid(reference[i]);
    }
}

template <typename Record>
Ledger<Record>::Ledger(const fs::path& folder, uint64_t fingerprint)
    : m_file(fileFor(folder, fingerprint))
{
    if (fs::exists(m_file) && !fs::is_empty(m_file))
        Archive(unsealed(readFile(m_file, maxBytes)))(m_records, m_fields);
}

template <typename Record>
std::shared_ptr<const Record> Ledger<Record>::find(size_t sample) const
{
    const auto found = m_records.find(sample);
    return found == m_records.end() ? nullptr : found->second;
}

template <typename Record>
void Ledger<Record>::set(size_t sample, Record record)
{
    m_records[sample] = std::make_shared<const Record>(std::move(record));
    m_hasNews = true;
}

template <typename Record>
void Ledger<Record>::save()
{
    if (!std::exchange(m_hasNews, false))
        return;
    // Evaluations that run at once take turns, since they would write aside under one name.
    const FileDescriptor turn(m_file.parent_path(), O_RDONLY);
    turn.waitForLock();
    Archive archive;
    archive(m_records, m_fields);
    writeFile(m_file, sealed(std::move(archive.written)));
}

template class Ledger<SceneFacts>;
template class Ledger<Score>;

FeatureFile::FeatureFile(const fs::path& folder, uint64_t fingerprint)
    : m_file(fileFor(folder, fingerprint))
{
}

std::vector<float> FeatureFile::find(size_t sample) const
{
    std::string slot(slotBytes, '\0');
    std::ifstream(m_file).seekg(long(sample * slotBytes)).read(slot.data(), slotBytes);
    const std::string_view bytes = unsealed(slot);
    std::vector<float> features(bytes.size() / sizeof(float));
    bytes.copy(reinterpret_cast<char*>(features.data()), bytes.size());
    return features;
}

void FeatureFile::set(size_t sample, const std::vector<float>& features) const
{
    const FileDescriptor file(m_file, O_WRONLY | O_CREAT);
    lseek(file.number(), off_t(sample * slotBytes), SEEK_SET);
    file.write(sealed(std::string(bytesOf<float>(features))));
}

} // namespace solarflow
