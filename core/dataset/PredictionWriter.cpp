#include "dataset/PredictionWriter.h"

#include "dataset/StoredVariables.h"
#include "formats/TileWriter.h"

namespace solarflow {
namespace {

std::vector<float> stacked(const auto& items, const auto& fieldOf)
{
    std::vector<float> stack;
    for (const auto& item : items)
        stack.append_range(std::invoke(fieldOf, item).values());
    return stack;
}

} // namespace

PredictionWriter::PredictionWriter(const Destination& destination, const DataDescription& data,
                                   Attributes provenance, bool keepLevels, int members)
    : m_folder(destination, tileFilePattern), m_target(data.target),
      m_provenance(std::move(provenance)), m_keepLevels(keepLevels), m_members(members)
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
        m_tile->addStack(inRole(m_target, "level"),
                         {"level", "refinement level; 0 is the first estimate", levels}, bands);
    if (m_members > 1) {
        m_tile->addStack(inRole(m_target, "member"),
                         {"member", "ensemble member; its seed is the file's plus this", m_members},
                         bands);
        m_tile->addVariable({inRole(m_target, "mean")}, bands);
        Quantity spread = inRole(m_target, "spread");
        spread.standardName.clear();
        m_tile->addVariable({spread}, bands);
    }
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
    if (m_keepLevels)
        m_tile->write(inRole(m_target, "level").name, stacked(levels, &Step::field));
}

void PredictionWriter::addEnsemble(std::span<const Field> members, const Field& mean,
                                   const Field& spread)
{
    m_tile->write(inRole(m_target, "member").name, stacked(members, std::identity()));
    m_tile->write(inRole(m_target, "mean").name, mean.values());
    m_tile->write(inRole(m_target, "spread").name, spread.values());
}

void PredictionWriter::finish()
{
    m_tile->close();
    m_folder.commit();
}

} // namespace solarflow
