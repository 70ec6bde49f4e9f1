#pragma once

#include "field/SampleSource.h"
#include "field/Trajectory.h"
#include "formats/NetcdfFile.h"
#include "formats/StagedFolder.h"

#include <memory>

namespace solarflow {

class TileWriter;

/// Writes predictions as one CF NetCDF file a tile. Nothing is at the destination until finish()
/// has returned.
class PredictionWriter
{
public:
    /// `provenance` becomes global attributes. With `keepLevels`, each level is kept as well.
    PredictionWriter(const Destination& destination, const DataDescription& data,
                     Attributes provenance, bool keepLevels, int members = 1);
    ~PredictionWriter();

    /// Samples come ordered by site, then time. The last of `levels` is the result.
    void add(const Sample& sample, const Trajectory& levels);
    /// With several members, this follows each add().
    void addEnsemble(std::span<const Field> members, const Field& mean, const Field& spread);
    void finish();

private:
    void beginSite(const Sample& sample, int levels);

    StagedFolder m_folder;
    Quantity m_target;
    Attributes m_provenance;
    bool m_keepLevels;
    int m_members;
    int m_tileNumber = 0;
    std::unique_ptr<TileWriter> m_tile;
};

} // namespace solarflow
