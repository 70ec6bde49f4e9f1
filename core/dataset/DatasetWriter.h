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
    /// The sites are taken from the samples, not from the description.
    DatasetWriter(const Destination& destination, DataDescription description);
    ~DatasetWriter();

    /// Samples come ordered by site, then time; either all have a reference or none has.
    void add(const Sample& sample);
    size_t size() const { return m_manifest.samples.size(); }
    /// A place for temporary files on the destination's disk. It must be empty by finish().
    const std::filesystem::path& scratch() const { return m_folder.path(); }
    /// Assigns the splits and moves the data set into place.
    void finish();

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
