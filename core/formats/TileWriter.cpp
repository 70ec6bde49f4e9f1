#include "formats/TileWriter.h"

#include "field/Version.h"

#include <array>
#include <utility>

namespace solarflow {

std::string tileFileName(const Site& site)
{
    return (site.tile < 10 ? "tile_0" : "tile_") + std::to_string(site.tile) + ".nc";
}

TileWriter::TileWriter(const std::filesystem::path& folder, Site site, const Attributes& provenance)
    : m_file(folder / tileFileName(site), NetcdfFile::Mode::Create), m_site(std::move(site))
{
    m_file.addGlobalAttributes({{"Conventions", "CF-1.11"},
                                {"history", "Written by " + productVersion()},
                                {"site", m_site.code},
                                {"site_name", m_site.name}});
    m_file.addGlobalAttributes(provenance);
    m_file.addDimension(record(), 0);
    if (m_site.grid.isGeographic)
        addTimes();
    else
        for (const auto& [name, meaning] :
             {std::pair("case", "flow or image"), {"part", "frame or square of the case"}})
            m_file.addVariable(name, NetcdfFile::Type::Double, {record()},
                               {{"long_name", meaning}});
    addGrid("", m_site.grid);
}

void TileWriter::addTimes()
{
    m_file.addGlobalAttributes(
        {{"station_latitude", m_site.latitude}, {"station_longitude", m_site.longitude}});
    m_file.addDimension("bounds", 2);
    m_file.addVariable("time", NetcdfFile::Type::Double, {"time"},
                       {{"standard_name", "time"},
                        {"long_name", "start of the averaging period"},
                        {"units", "seconds since 1970-01-01 00:00:00"},
                        {"calendar", "standard"},
                        {"axis", "T"},
                        {"bounds", "time_bounds"}});
    m_file.addVariable("time_bounds", NetcdfFile::Type::Double, {"time", "bounds"}, {});
}

void TileWriter::addVariable(const Channel& channel, int bands)
{
    addField(channel, bands, {record()});
}

void TileWriter::addStack(const Quantity& quantity, const Numbering& numbering, int bands)
{
    addCoordinate(numbering.name, {0, 1, numbering.count},
                  {{"long_name", numbering.meaning}, {"units", "1"}});
    addField({quantity}, bands, {record(), numbering.name});
}

void TileWriter::append(const Interval& interval)
{
    if (m_site.grid.isGeographic) {
        const std::array bounds{double(secondsSince1970(interval.start)),
                                double(secondsSince1970(interval.end))};
        m_file.writeRecord("time", m_records, std::span(bounds).first(1));
        m_file.writeRecord("time_bounds", m_records, bounds);
    } else {
        m_file.writeRecord("case", m_records, std::array{double(interval.caseNumber())});
        m_file.writeRecord("part", m_records, std::array{double(interval.partNumber())});
    }
    ++m_records;
}

void TileWriter::write(const std::string& variable, std::span<const float> values)
{
    m_file.writeRecord(variable, m_records - 1, values);
}

void TileWriter::addCoordinate(const std::string& name, const Axis& axis,
                               const Attributes& attributes)
{
    std::vector<double> values(axis.count);
    for (int i = 0; i < axis.count; ++i)
        values[i] = axis.at(i);
    m_file.addDimension(name, values.size());
    m_file.addVariable(name, NetcdfFile::Type::Double, {name}, attributes);
    m_file.write(name, values);
}

void TileWriter::addGrid(const std::string& prefix, const Grid& grid)
{
    if (!grid.isGeographic) {
        addCoordinate(prefix + "y", grid.latitude, {{"long_name", "fine cells up"}, {"axis", "Y"}});
        addCoordinate(prefix + "x", grid.longitude,
                      {{"long_name", "fine cells across"}, {"axis", "X"}});
        return;
    }
    addCoordinate(prefix + "lat", grid.latitude,
                  {{"standard_name", "latitude"}, {"units", "degrees_north"}, {"axis", "Y"}});
    addCoordinate(prefix + "lon", grid.longitude,
                  {{"standard_name", "longitude"}, {"units", "degrees_east"}, {"axis", "X"}});
}

void TileWriter::addField(const Channel& channel, int bands, std::vector<std::string> dimensions)
{
    const std::string prefix = channel.coarse ? "coarse_" : "";
    if (channel.coarse && !std::exchange(m_hasCoarseGrid, true))
        addGrid(prefix, m_site.coarseGrid);
    if (bands > 1) {
        if (!std::exchange(m_hasBands, true))
            m_file.addDimension("band", bands);
        dimensions.emplace_back("band");
    }
    const bool isGeographic = m_site.grid.isGeographic;
    dimensions.insert(dimensions.end(), {prefix + (isGeographic ? "lat" : "y"),
                                         prefix + (isGeographic ? "lon" : "x")});
    const Quantity& quantity = channel.quantity;
    m_file.addVariable(quantity.name, NetcdfFile::Type::Float, dimensions,
                       {{"units", quantity.units},
                        {"long_name", quantity.longName},
                        {"standard_name", quantity.standardName},
                        {"cell_methods", isGeographic ? "time: mean" : ""}});
}

} // namespace solarflow
