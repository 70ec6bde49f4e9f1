#include "dataset/PredictionWriter.h"

#include "dataset/StoredVariables.h"
#include "formats/TileWriter.h"

namespace solarflow {

PredictionWriter::PredictionWriter(const Destination& destination, const DataDescription& data,
                                   Attributes provenance, bool keepLevels)
    : m_folder(destination, tileFilePattern), m_target(data.target),
      m_provenance(std::move(provenance)), m_keepLevels(keepLevels)
{
    m_provenance.merge(provenanceOf(data));
}

PredictionWriter::~PredictionWriter() = default;

void PredictionWriter::beginSite(const Sample& sample, int levels)
{
    if (m_tile)
        m_tile->close();
    m_tileNumber = sample.site.tile;
    m_tile = std::make_unique<TileWriter>(m_folder.path(), sample.site, m_provenance);
    const int bands = sample.baseline.bands();
    m_tile->addVariable({m_target}, bands);
    m_tile->addVariable({inRole(m_target, "baseline")}, bands);
    if (sample.reference)
        m_tile->addVariable({inRole(m_target, "reference")}, bands);
    if (m_keepLevels)
        m_tile->addLevelledVariable(inRole(m_target, "level"), levels, bands);
}

void PredictionWriter::add(const Sample& sample, const Trajectory& levels)
{
    if (!m_tile || m_tileNumber != sample.site.tile)
        beginSite(sample, int(levels.size()));
    m_tile->append(sample.interval);
    m_tile->write(m_target.name, levels.back().field.values());
    m_tile->write(inRole(m_target, "baseline").name, sample.baseline.values());
    if (sample.reference)
        m_tile->write(inRole(m_target, "reference").name, sample.reference->values());
    if (m_keepLevels) {
        std::vector<float> stack;
        for (const Step& level : levels)
            stack.insert(stack.end(), level.field.values().begin(), level.field.values().end());
        m_tile->write(inRole(m_target, "level").name, stack);
    }
}

void PredictionWriter::finish()
{
    m_tile->close();
    m_folder.commit();
}

} // namespace solarflow
