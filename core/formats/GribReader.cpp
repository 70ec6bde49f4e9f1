#include "formats/GribReader.h"

#include "field/Error.h"
#include "formats/Files.h"

#include <eccodes.h>

#include <array>

namespace solarflow {

GribReader::GribReader(std::filesystem::path path)
    : m_path(std::move(path)), m_file(nullptr, fclose), m_message(nullptr, codes_handle_delete)
{
    requireFile(m_path);
    m_file.reset(fopen(m_path.c_str(), "rbe"));
    if (!m_file)
        throw std::filesystem::filesystem_error("open", m_path, {errno, std::generic_category()});
    // Failures become exceptions; ecCodes would also print them.
    codes_context_set_logging_proc(codes_context_get_default(),
                                   [](const codes_context*, int, const char*) {});
}

bool GribReader::next()
{
    int status = 0;
    m_message.reset(codes_handle_new_from_file(nullptr, m_file.get(), PRODUCT_GRIB, &status));
    check(status);
    if (m_message)
        return m_hasMessages = true;
    // ecCodes passes over a message that is cut off within its first word, "GRIB".
    fseek(m_file.get(), -1, SEEK_END);
    if (const int last = fgetc(m_file.get());
        !m_hasMessages || last == 'G' || last == 'R' || last == 'I')
        check(CODES_INVALID_MESSAGE);
    return false;
}

Time GribReader::stamp() const
{
    using namespace std::chrono;
    const long date = integer("validityDate");
    const long time = integer("validityTime");
    return sys_days(year(int(date / 10000)) / int(date / 100 % 100) / int(date % 100)) +
           hours(time / 100) + minutes(time % 100);
}

Grid GribReader::grid() const
{
    if (text("gridType") != "regular_ll" || integer("jPointsAreConsecutive") != 0)
        throw Error(Text::tr("%1 is not on a regular latitude-longitude grid. Request ERA5 at "
                             "0.25 by 0.25 degrees.")
                        .arg(m_path));
    const long rows = integer("Nj");
    const long columns = integer("Ni");
    if (rows < 1 || columns < 1 || double(rows) * double(columns) > Grid::maxCells)
        check(CODES_WRONG_GRID);
    const double northward = integer("jScansPositively") != 0 ? 1 : -1;
    const double eastward = integer("iScansNegatively") != 0 ? -1 : 1;
    return {{real("latitudeOfFirstGridPointInDegrees"),
             northward * real("jDirectionIncrementInDegrees"), int(rows)},
            {real("longitudeOfFirstGridPointInDegrees"),
             eastward * real("iDirectionIncrementInDegrees"), int(columns)}};
}

Field GribReader::values() const
{
    constexpr double absent = 1e30;
    check(codes_set_double(m_message.get(), "missingValue", absent));
    Field field(grid());
    std::vector<double> values(field.size());
    size_t count = values.size();
    check(codes_get_double_array(m_message.get(), "values", values.data(), &count));
    if (count != values.size())
        check(CODES_WRONG_GRID);
    for (size_t i = 0; i < count; ++i)
        field[i] = values[i] == absent ? missing : float(values[i]);
    return field;
}

long GribReader::integer(const char* key) const
{
    long value = 0;
    check(codes_get_long(m_message.get(), key, &value));
    return value;
}

double GribReader::real(const char* key) const
{
    double value = 0;
    check(codes_get_double(m_message.get(), key, &value));
    return value;
}

std::string GribReader::text(const char* key) const
{
    std::array<char, 128> value{};
    size_t length = value.size();
    return codes_get_string(m_message.get(), key, value.data(), &length) == 0 ? value.data() : "";
}

void GribReader::check(int status) const
{
    if (status != CODES_SUCCESS)
        throw Error(Text::tr("%1 is cut off, damaged or not a GRIB file (%2). Download it again.")
                        .arg(m_path, codes_get_error_message(status)));
}

} // namespace solarflow
