#pragma once

#include "field/Sample.h"
#include "formats/NetcdfFile.h"

namespace solarflow {

/// "tile_02.nc"
std::string tileFileName(const Site& site);
inline constexpr const char* tileFilePattern = R"(tile_\d+\.nc)";

/// One site's fields through time, as a CF NetCDF file: (time, lat, lon), with a band dimension
/// before lat for a quantity that has several. Off the globe it is (sample, y, x), with each
/// sample's case and part.
class TileWriter
{
public:
    TileWriter(const std::filesystem::path& folder, Site site, const Attributes& provenance);

    void addVariable(const Channel& channel, int bands = 1);
    /// A dimension whose places are numbered from 0.
    struct Numbering
    {
        std::string name;
        std::string meaning;
        int count;
    };
    /// A variable with such a dimension after time.
    void addStack(const Quantity& quantity, const Numbering& numbering, int bands);

    /// Begins the next time step, which write() then fills.
    void append(const Interval& interval);
    void write(const std::string& variable, std::span<const float> values);
    void close() { m_file.close(); }

private:
    void addCoordinate(const std::string& name, const Axis& axis, const Attributes& attributes);
    void addTimes();
    void addGrid(const std::string& prefix, const Grid& grid);
    void addField(const Channel& channel, int bands, std::vector<std::string> dimensions);

    /// The dimension of the samples.
    std::string record() const { return m_site.grid.isGeographic ? "time" : "sample"; }

    NetcdfFile m_file;
    Site m_site;
    size_t m_records = 0;
    bool m_hasCoarseGrid = false;
    bool m_hasBands = false;
};

} // namespace solarflow
