#include "dataset/DatasetWriter.h"

#include "dataset/ImportReport.h"
#include "dataset/Splits.h"
#include "dataset/Stations.h"
#include "dataset/StoredVariables.h"
#include "field/Prefetcher.h"
#include "field/Strings.h"
#include "formats/Files.h"
#include "formats/TileWriter.h"

#include <algorithm>
#include <set>

namespace solarflow {

DatasetWriter::DatasetWriter(const Destination& destination, DataDescription description,
                             bool isResumable)
    : m_folder(destination,
               joined({manifestFileName, reportFileName, stationsFileName, tileFilePattern}, "|"),
               isResumable),
      m_manifest{std::move(description)}
{
    m_manifest.description.sites.clear();
}

DatasetWriter::~DatasetWriter() = default;

void DatasetWriter::resume(const std::vector<int>& tiles)
{
    namespace fs = std::filesystem;
    std::set<fs::path> kept;
    if (!tiles.empty() && fs::exists(folder() / manifestFileName)) {
        m_manifest = Manifest::read(folder());
        std::vector<Site>& sites = m_manifest.description.sites;
        std::erase_if(sites,
                      [&](const Site& site) { return !std::ranges::contains(tiles, site.tile); });
        std::erase_if(m_manifest.samples,
                      [&](const SampleInfo& sample) { return sample.site >= std::ssize(sites); });
        kept = {manifestFileName, reportFileName};
        for (const Site& site : sites)
            kept.insert(tileFileName(site));
    }
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(folder()), {}))
        if (!kept.contains(entry.filename()))
            fs::remove_all(entry);
}

void DatasetWriter::checkpoint()
{
    if (!m_tile)
        return;
    std::exchange(m_tile, {})->close();
    syncToDisk(folder() / tileFileName(m_manifest.description.sites.back()));
    m_manifest.write(folder());
}

void DatasetWriter::beginSite(const Sample& sample)
{
    if (m_tile)
        m_tile->close();
    DataDescription& data = m_manifest.description;
    data.sites.push_back(sample.site);
    m_manifest.hasReference = sample.reference.has_value();

    Attributes attributes = provenanceOf(data);
    attributes["title"] = data.simulated ? "Simulated downscaling samples" : "Downscaling samples";
    m_tile = std::make_unique<TileWriter>(m_folder.path(), sample.site, attributes);
    m_tile->addVariable({inRole(data.target, "baseline")}, data.bands);
    if (sample.reference)
        m_tile->addVariable({inRole(data.target, "reference")}, data.bands);
    m_tile->addVariable({inRole(data.target, "coarse"), true}, data.bands);
    for (const Channel& channel : data.channels)
        m_tile->addVariable(channel);
}

void DatasetWriter::add(const Sample& sample, Split split)
{
    const DataDescription& data = m_manifest.description;
    if (data.sites.empty() || data.sites.back().tile != sample.site.tile)
        beginSite(sample);
    m_manifest.samples.push_back({int(data.sites.size()) - 1, sample.interval, split});

    m_tile->append(sample.interval);
    m_tile->write(inRole(data.target, "baseline").name, sample.baseline.values());
    m_tile->write(inRole(data.target, "coarse").name, sample.coarse.values());
    if (sample.reference)
        m_tile->write(inRole(data.target, "reference").name, sample.reference->values());
    for (const auto& [channel, field] : sample.conditions)
        m_tile->write(channel.quantity.name, field.values());
}

void DatasetWriter::finish(bool assignsSplits)
{
    if (m_tile)
        m_tile->close();
    if (assignsSplits)
        assignSplits(m_manifest.samples);
    m_manifest.write(m_folder.path());
    m_folder.commit();
}

void storeDataset(const SampleSource& source, const Destination& destination,
                  const Progress& progress)
{
    DatasetWriter writer(destination, source.description());
    const size_t count = source.samples().size();
    Prefetcher<Sample> samples(
        0, count, [&](size_t i) { return source.load(i); },
        std::thread::hardware_concurrency() + 1);
    for (size_t i = 0; i < count; ++i) {
        progress(Text::tr("Writing samples"), i, count);
        writer.add(samples.next());
    }
    writer.finish();
}

} // namespace solarflow
