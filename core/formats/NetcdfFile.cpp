#include "formats/NetcdfFile.h"

#include "field/Error.h"
#include "field/Field.h"
#include "field/Strings.h"
#include "formats/ClassicNetcdf.h"
#include "formats/Files.h"
#include "formats/LibraryLock.h"

#include <netcdf.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace solarflow {
namespace {

constexpr size_t maxHeaderBytes = 16U << 20U;
constexpr double maxCachedBytes = 1U << 30U;

/// What the library writes where a program wrote nothing.
double defaultFill(nc_type type)
{
    const std::map<nc_type, double> fills{{NC_SHORT, NC_FILL_SHORT}, {NC_USHORT, NC_FILL_USHORT},
                                          {NC_INT, NC_FILL_INT},     {NC_UINT, NC_FILL_UINT},
                                          {NC_FLOAT, NC_FILL_FLOAT}, {NC_DOUBLE, NC_FILL_DOUBLE}};
    return fills.contains(type) ? fills.at(type) : missing;
}

} // namespace

NetcdfFile::NetcdfFile(const std::filesystem::path& path, Mode mode, const std::string& shownAs)
    : m_name(shownAs.empty() ? path.string() : shownAs), m_mode(mode)
{
    // The library would read zeros where a file of the classic format ends too soon.
    if (mode == Mode::Read && readBeginning(path, 3) == "CDF") {
        const std::optional<double> length =
            classicNetcdfLength(readBeginning(path, maxHeaderBytes));
        if (!length || *length > double(std::filesystem::file_size(path)))
            check(NC_ETRUNC);
    }
    const auto lock = lockFileLibraries();
    // Records are used whole and once, so the default 16 MB cache for each variable only wastes.
    check(nc_set_chunk_cache(1, 1, 1));
    // The library takes some relative paths for URLs.
    const std::string absolute =
        std::filesystem::canonical(std::filesystem::absolute(path).parent_path()) / path.filename();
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

std::vector<double> NetcdfFile::read(const std::string& variable, const std::vector<size_t>& start,
                                     const std::vector<size_t>& count) const
{
    const auto lock = lockFileLibraries();
    const int id = variableId(variable);
    if (dimensionIds(id).size() != count.size())
        check(NC_EEDGE);
    cacheChunksOf({id, start, count});
    std::vector<double> values(
        std::reduce(count.begin(), count.end(), size_t(1), std::multiplies()));
    check(nc_get_vara_double(m_id, id, start.data(), count.data(), values.data()));
    unpack(id, values);
    return values;
}

/// A chunk may span months, and would otherwise be inflated anew for each of their hours.
void NetcdfFile::cacheChunksOf(const Slab& slab) const
{
    int storage = 0;
    std::vector<size_t> chunk(slab.count.size());
    check(nc_inq_var_chunking(m_id, slab.variable, &storage, chunk.data()));
    if (storage != NC_CHUNKED)
        return;
    nc_type type = 0;
    size_t width = 0;
    check(nc_inq_vartype(m_id, slab.variable, &type));
    check(nc_inq_type(m_id, type, nullptr, &width));
    size_t chunks = 1;
    auto bytes = double(width);
    for (size_t i = 0; i < chunk.size(); ++i) {
        chunks *= (slab.start[i] % chunk[i] + slab.count[i] + chunk[i] - 1) / chunk[i];
        bytes *= double(chunk[i]);
    }
    if (bytes > maxCachedBytes)
        check(NC_EBADCHUNK);
    // Twice, for a window that lies on both sides of the file's last longitude.
    const auto wanted = size_t(std::min(2 * bytes * double(chunks), maxCachedBytes));
    size_t cached = 0;
    check(nc_get_var_chunk_cache(m_id, slab.variable, &cached, nullptr, nullptr));
    if (wanted > cached)
        check(nc_set_var_chunk_cache(m_id, slab.variable, wanted, 10'007, 0));
}

void NetcdfFile::unpack(int variable, std::span<double> values) const
{
    nc_type type = 0;
    check(nc_inq_vartype(m_id, variable, &type));
    const auto first = [&](const char* name, double fallback) {
        const std::vector<double> numbers = attributeNumbers(variable, name);
        return numbers.empty() ? fallback : numbers.front();
    };
    const double scale = first("scale_factor", 1);
    const double offset = first("add_offset", 0);
    std::vector<double> fills = attributeNumbers(variable, "missing_value");
    fills.push_back(first("_FillValue", defaultFill(type)));
    if (type == NC_FLOAT)
        std::ranges::transform(fills, fills.begin(), [](double fill) { return float(fill); });

    const double wrap = attributeText(variable, "_Unsigned") != "true" ? 0
                        : type == NC_BYTE                              ? 1 << 8
                                                                       : 1 << 16;
    const auto stored = [wrap](double value) { return value < 0 ? value + wrap : value; };
    // A limit of the variable's own type is in stored units, and any other in physical ones.
    const auto limit = [&](const char* name, size_t end, double fallback) {
        for (const char* source : {name, "valid_range"}) {
            const std::vector<double> numbers = attributeNumbers(variable, source);
            nc_type own = 0;
            if (numbers.empty() || nc_inq_atttype(m_id, variable, source, &own) != NC_NOERR)
                continue;
            const double number = numbers[std::min(end, numbers.size() - 1)];
            return own == type ? stored(number) * scale + offset : number;
        }
        return fallback;
    };
    const double largest = std::numeric_limits<float>::max();
    const auto [low, high] =
        std::minmax({limit("valid_min", 0, -largest), limit("valid_max", 1, largest)});
    for (double& value : values) {
        const bool isFill = std::ranges::contains(fills, value);
        value = stored(value) * scale + offset;
        if (isFill || value < low || value > high)
            value = missing;
    }
}

std::vector<std::string> NetcdfFile::strings(const std::string& variable) const
{
    const auto lock = lockFileLibraries();
    int id = 0;
    nc_type type = 0;
    if (nc_inq_varid(m_id, variable.c_str(), &id) != NC_NOERR ||
        nc_inq_vartype(m_id, id, &type) != NC_NOERR || type != NC_STRING ||
        dimensionIds(id).size() > 1)
        return {};
    const std::vector<size_t> lengths = shape(variable);
    std::vector<char*> entries(lengths.empty() ? 1 : lengths.front());
    check(nc_get_var_string(m_id, id, entries.data()));
    std::vector<std::string> result(entries.size());
    std::ranges::transform(entries, result.begin(), [](char* entry) { return entry ? entry : ""; });
    nc_free_string(entries.size(), entries.data());
    return result;
}

std::vector<std::string> NetcdfFile::variables() const
{
    const auto lock = lockFileLibraries();
    int count = 0;
    check(nc_inq_nvars(m_id, &count));
    std::vector<std::string> names;
    for (int id = 0; id < count; ++id) {
        std::array<char, NC_MAX_NAME + 1> name{};
        nc_type type = 0;
        check(nc_inq_var(m_id, id, name.data(), &type, nullptr, nullptr, nullptr));
        if (type != NC_CHAR && type < NC_STRING)
            names.emplace_back(name.data());
    }
    return names;
}

std::vector<std::string> NetcdfFile::dimensions(const std::string& variable) const
{
    const auto lock = lockFileLibraries();
    std::vector<std::string> names;
    for (const int dimension : dimensionIds(variableId(variable))) {
        std::array<char, NC_MAX_NAME + 1> name{};
        check(nc_inq_dimname(m_id, dimension, name.data()));
        names.emplace_back(name.data());
    }
    return names;
}

std::vector<size_t> NetcdfFile::shape(const std::string& variable) const
{
    const auto lock = lockFileLibraries();
    std::vector<size_t> lengths;
    for (const int dimension : dimensionIds(variableId(variable)))
        check(nc_inq_dimlen(m_id, dimension, &lengths.emplace_back()));
    return lengths;
}

std::string NetcdfFile::text(const std::string& variable, const std::string& name) const
{
    const auto lock = lockFileLibraries();
    return attributeText(variableId(variable), name);
}

std::string NetcdfFile::globalText(const std::string& name) const
{
    const auto lock = lockFileLibraries();
    return attributeText(NC_GLOBAL, name);
}

std::vector<int> NetcdfFile::dimensionIds(int variable) const
{
    int rank = 0;
    check(nc_inq_varndims(m_id, variable, &rank));
    std::vector<int> ids(rank);
    check(nc_inq_vardimid(m_id, variable, ids.data()));
    return ids;
}

std::string NetcdfFile::attributeText(int variable, const std::string& name) const
{
    nc_type type = 0;
    size_t length = 0;
    if (nc_inq_att(m_id, variable, name.c_str(), &type, &length) != NC_NOERR)
        return {};
    std::string text;
    if (type == NC_STRING && length == 1) {
        char* entry = nullptr;
        check(nc_get_att_string(m_id, variable, name.c_str(), &entry));
        text = entry ? entry : "";
        nc_free_string(1, &entry);
    } else if (type == NC_CHAR) {
        text.resize(length);
        check(nc_get_att_text(m_id, variable, name.c_str(), text.data()));
    }
    return text.substr(0, text.find('\0'));
}

std::vector<double> NetcdfFile::attributeNumbers(int variable, const char* name) const
{
    nc_type type = 0;
    size_t length = 0;
    if (nc_inq_att(m_id, variable, name, &type, &length) != NC_NOERR)
        return {};
    if (type == NC_CHAR || type == NC_STRING) {
        const std::optional<double> number = parseNumber(trimmed(attributeText(variable, name)));
        return number ? std::vector{*number} : std::vector<double>();
    }
    std::vector<double> numbers(length);
    check(nc_get_att_double(m_id, variable, name, numbers.data()));
    return numbers;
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
            Text::tr("%1 has no variable %2. Restore or recreate the file.").arg(m_name, name));
    return id;
}

void NetcdfFile::check(int status) const
{
    if (status == NC_NOERR)
        return;
    const Text message =
        m_mode == Mode::Read
            ? Text::tr("%1 is cut off, damaged or not NetCDF (%2). Download or make it again.")
            : Text::tr("Cannot write %1 (%2). Check the free space and the permissions.");
    throw Error(message.arg(m_name, nc_strerror(status)));
}

} // namespace solarflow
