#pragma once

#include "dataset/Manifest.h"
#include "field/Error.h"
#include "formats/StagedFolder.h"

#include <memory>

namespace solarflow {

class TileWriter;

/// Writes a StoredDataset. Nothing is at the destination until finish() has returned.
class DatasetWriter
{
public:
    /// The sites are taken from the samples, not from the description. With `isResumable`,
    /// folder() holds what an interrupted attempt left, and resume() must be called first.
    DatasetWriter(const Destination& destination, DataDescription description,
                  bool isResumable = false);
    ~DatasetWriter();

    /// Where the files are until finish(). Others put there become part of the data set.
    const std::filesystem::path& folder() const { return m_folder.path(); }
    /// Takes over those of `tiles` that were written up to a checkpoint(), and removes other tiles.
    void resume(const std::vector<int>& tiles);

    /// Samples come ordered by site, then time. All or none have a reference. `split` counts only
    /// if finish() does not assign the splits.
    void add(const Sample& sample, Split split = Split::Test);
    size_t size() const { return m_manifest.samples.size(); }
    /// Ends the present site, and makes all so far survive a crash.
    void checkpoint();
    /// Leaves folder() for the next attempt.
    void keep() { m_folder.keep(); }
    /// Moves the data set into place.
    void finish(bool assignsSplits = true);

private:
    void beginSite(const Sample& sample);

    StagedFolder m_folder;
    Manifest m_manifest;
    std::unique_ptr<TileWriter> m_tile;
};

/// Stores every sample of a source, making them on all cores.
void storeDataset(const SampleSource& source, const Destination& destination,
                  const Progress& progress);

} // namespace solarflow
