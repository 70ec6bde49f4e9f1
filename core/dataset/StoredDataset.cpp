#include "dataset/StoredDataset.h"

#include "dataset/StoredVariables.h"
#include "field/Error.h"
#include "formats/TileWriter.h"

#include <algorithm>

namespace solarflow {

namespace fs = std::filesystem;

StoredDataset::StoredDataset(fs::path folder) : m_folder(std::move(folder))
{
    if (!fs::exists(m_folder))
        throw Error(Text::tr("%1 does not exist. Check the path.").arg(m_folder));
    if (!existsAt(m_folder))
        throw Error(Text::tr("%1 is not a data set: it has no %2. Make one with 'solarflow import' "
                             "or 'solarflow simulate'.")
                        .arg(m_folder, manifestFileName));
    m_manifest = Manifest::read(m_folder);

    const std::vector<SampleInfo>& all = m_manifest.samples;
    for (const Site& site : m_manifest.description.sites) {
        const auto own = std::ranges::equal_range(all, int(m_files.size()), {}, &SampleInfo::site);
        const fs::path path = m_folder / tileFileName(site);
        m_firstSample.push_back(own.begin() - all.begin());
        m_files.push_back(std::make_unique<NetcdfFile>(path, NetcdfFile::Mode::Read));
        if (m_files.back()->shape(site.grid.isGeographic ? "time" : "case") !=
            std::vector{own.size()})
            throw Error(Text::tr("%1 does not hold the %2 samples that %3 lists. Import or "
                                 "simulate the data set again.")
                            .arg(path, own.size(), manifestFileName));
    }
}

StoredDataset::~StoredDataset() = default;

bool StoredDataset::existsAt(const fs::path& folder)
{
    return fs::is_directory(folder) && fs::exists(folder / manifestFileName);
}

Sample StoredDataset::load(size_t index) const
{
    const SampleInfo& info = samples().at(index);
    const DataDescription& data = description();
    const Site& site = data.sites[info.site];
    const auto read = [&](const Quantity& quantity, const Grid& grid, int bands) {
        Field field(grid, 0, bands);
        m_files[info.site]->readRecord(quantity.name, index - m_firstSample[info.site],
                                       field.values());
        return field;
    };

    Sample sample{site,
                  info.interval,
                  read(inRole(data.target, "coarse"), site.coarseGrid, data.bands),
                  read(inRole(data.target, "baseline"), site.grid, data.bands),
                  {},
                  {}};
    for (const Channel& channel : data.channels)
        sample.conditions.push_back(
            {channel, read(channel.quantity, channel.coarse ? site.coarseGrid : site.grid, 1)});
    if (m_manifest.hasReference)
        sample.reference = read(inRole(data.target, "reference"), site.grid, data.bands);
    return sample;
}

} // namespace solarflow
