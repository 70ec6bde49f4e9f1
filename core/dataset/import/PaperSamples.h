#pragma once

#include "dataset/import/ImportOptions.h"

#include <memory>

// The folders of .npz files that the SolarFlowRefiner paper's code writes.

namespace solarflow {

struct PaperIndex
{
    struct Entry
    {
        std::filesystem::path chunk;
        size_t row;
        std::optional<Split> split{};
    };

    /// In the order in which the files hold them.
    std::vector<Channel> channels;
    /// By tile, then by the start of the hour.
    std::map<int, std::map<Time, Entry>> tiles{};
    bool hasSplits = false;

    /// Of the tiles and period in `options`. Throws Error for a damaged index, and for a split
    /// list with samples that no folder has.
    static PaperIndex read(const RawFiles& files, const ImportOptions& options);
};

/// Reads samples, keeping the last chunk in memory.
class PaperReader
{
public:
    explicit PaperReader(const PaperIndex& index);
    ~PaperReader();

    /// The site's grid is divided into the chunk's cells. Throws Error if the chunk is damaged or
    /// holds another hour there.
    Sample load(Site site, Time start);

private:
    struct Chunk;

    const PaperIndex& m_index;
    std::unique_ptr<Chunk> m_chunk;
};

} // namespace solarflow
