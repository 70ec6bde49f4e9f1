#pragma once

#include "dataset/Manifest.h"

#include <memory>

namespace solarflow {

class NetcdfFile;

/// A data set as `import` and `simulate` write it: a manifest, and a NetCDF file for each tile.
class StoredDataset : public SampleSource
{
public:
    /// Throws Error, naming the file, if the folder is no data set or a part of it is damaged.
    explicit StoredDataset(std::filesystem::path folder);
    ~StoredDataset() override;

    static bool existsAt(const std::filesystem::path& folder);

    const std::filesystem::path& folder() const { return m_folder; }
    std::string name() const override { return m_folder; }
    const DataDescription& description() const override { return m_manifest.description; }
    const std::vector<SampleInfo>& samples() const override { return m_manifest.samples; }
    Sample load(size_t index) const override;

private:
    std::filesystem::path m_folder;
    Manifest m_manifest;
    /// For each site.
    std::vector<std::unique_ptr<NetcdfFile>> m_files;
    std::vector<size_t> m_firstSample;
};

} // namespace solarflow
