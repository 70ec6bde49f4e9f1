#include "formats/NetcdfFile.h"

#include "field/Error.h"
#include "field/Field.h"
#include "formats/Files.h"
#include "formats/LibraryLock.h"

#include <netcdf.h>

#include <numeric>
#include <utility>

namespace solarflow {

NetcdfFile::NetcdfFile(std::filesystem::path path, Mode mode)
    : m_path(std::move(path)), m_mode(mode)
{
    if (mode == Mode::Read)
        requireFile(m_path);
    const auto lock = lockFileLibraries();
    // Records are used whole and once, so the default 16 MB cache for each variable only wastes.
    check(nc_set_chunk_cache(1, 1, 1));
    // The library takes some relative paths for URLs.
    const std::string absolute =
        std::filesystem::canonical(std::filesystem::absolute(m_path).parent_path()) /
        m_path.filename();
    check(mode == Mode::Read ? nc_open(absolute.c_str(), NC_NOWRITE, &m_id)
                             : nc_create(absolute.c_str(), NC_NETCDF4 | NC_NOCLOBBER, &m_id));
}

NetcdfFile::~NetcdfFile()
{
    const auto lock = lockFileLibraries();
    if (m_id >= 0)
        nc_close(m_id);
}

void NetcdfFile::close()
{
    const auto lock = lockFileLibraries();
    check(nc_close(std::exchange(m_id, -1)));
}

void NetcdfFile::addDimension(const std::string& name, size_t length)
{
    const auto lock = lockFileLibraries();
    int dimension = 0;
    check(nc_def_dim(m_id, name.c_str(), length, &dimension));
}

void NetcdfFile::addVariable(const std::string& name, Type type,
                             const std::vector<std::string>& dimensions,
                             const Attributes& attributes)
{
    const auto lock = lockFileLibraries();
    std::vector<int> ids(dimensions.size());
    for (size_t i = 0; i < ids.size(); ++i)
        check(nc_inq_dimid(m_id, dimensions[i].c_str(), &ids[i]));
    int variable = 0;
    check(nc_def_var(m_id, name.c_str(), type == Type::Float ? NC_FLOAT : NC_DOUBLE,
                     int(ids.size()), ids.data(), &variable));
    if (type == Type::Float) {
        std::vector<size_t> chunk = shape(name);
        chunk.at(0) = 1;
        check(nc_def_var_chunking(m_id, variable, NC_CHUNKED, chunk.data()));
        check(nc_def_var_fill(m_id, variable, NC_FILL, &missing));
    }
    addAttributes(variable, attributes);
}

void NetcdfFile::addGlobalAttributes(const Attributes& attributes)
{
    const auto lock = lockFileLibraries();
    addAttributes(NC_GLOBAL, attributes);
}

void NetcdfFile::addAttributes(int variable, const Attributes& attributes)
{
    for (const auto& [name, value] : attributes) {
        if (const auto* number = std::get_if<double>(&value))
            check(nc_put_att_double(m_id, variable, name.c_str(), NC_DOUBLE, 1, number));
        else if (const auto& text = std::get<std::string>(value); !text.empty())
            check(nc_put_att_text(m_id, variable, name.c_str(), text.size(), text.data()));
    }
}

void NetcdfFile::write(const std::string& variable, std::span<const double> values)
{
    const auto lock = lockFileLibraries();
    check(nc_put_var_double(m_id, variableId(variable), values.data()));
}

void NetcdfFile::writeRecord(const std::string& variable, size_t record,
                             std::span<const float> values)
{
    const auto lock = lockFileLibraries();
    const auto [id, start, count] = slab(variable, record, values.size());
    check(nc_put_vara_float(m_id, id, start.data(), count.data(), values.data()));
}

void NetcdfFile::writeRecord(const std::string& variable, size_t record,
                             std::span<const double> values)
{
    const auto lock = lockFileLibraries();
    const auto [id, start, count] = slab(variable, record, values.size());
    check(nc_put_vara_double(m_id, id, start.data(), count.data(), values.data()));
}

void NetcdfFile::readRecord(const std::string& variable, size_t record,
                            std::span<float> values) const
{
    const auto lock = lockFileLibraries();
    const auto [id, start, count] = slab(variable, record, values.size());
    check(nc_get_vara_float(m_id, id, start.data(), count.data(), values.data()));
}

std::vector<size_t> NetcdfFile::shape(const std::string& variable) const
{
    const auto lock = lockFileLibraries();
    const int id = variableId(variable);
    int rank = 0;
    check(nc_inq_varndims(m_id, id, &rank));
    std::vector<int> dimensions(rank);
    check(nc_inq_vardimid(m_id, id, dimensions.data()));
    std::vector<size_t> lengths(rank);
    for (int i = 0; i < rank; ++i)
        check(nc_inq_dimlen(m_id, dimensions[i], &lengths[i]));
    return lengths;
}

std::string NetcdfFile::globalText(const std::string& name) const
{
    const auto lock = lockFileLibraries();
    size_t length = 0;
    if (nc_inq_attlen(m_id, NC_GLOBAL, name.c_str(), &length) != NC_NOERR)
        return {};
    std::string text(length, '\0');
    check(nc_get_att_text(m_id, NC_GLOBAL, name.c_str(), text.data()));
    return text;
}

NetcdfFile::Slab NetcdfFile::slab(const std::string& variable, size_t record, size_t size) const
{
    std::vector<size_t> count = shape(variable);
    std::vector<size_t> start(count.size());
    count.at(0) = 1;
    start.at(0) = record;
    if (std::reduce(count.begin(), count.end(), size_t(1), std::multiplies()) != size)
        check(NC_EEDGE);
    return {variableId(variable), start, count};
}

int NetcdfFile::variableId(const std::string& name) const
{
    int id = 0;
    if (nc_inq_varid(m_id, name.c_str(), &id) != NC_NOERR)
        throw Error(
            Text::tr("%1 has no variable %2. Restore or recreate the file.").arg(m_path, name));
    return id;
}

void NetcdfFile::check(int status) const
{
    if (status == NC_NOERR)
        return;
    const Text message =
        m_mode == Mode::Read
            ? Text::tr("%1 is cut off or damaged (%2). Restore or recreate the file.")
            : Text::tr("Cannot write %1 (%2). Check the free space and the permissions.");
    throw Error(message.arg(m_path, nc_strerror(status)));
}

} // namespace solarflow
