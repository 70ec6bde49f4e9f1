#include "formats/GribReader.h"

#include "field/Error.h"
#include "formats/Files.h"

#include <eccodes.h>

#include <array>

namespace solarflow {
namespace {

using namespace std::chrono;

/// Cuts an edition 1 message down to the two sections that describe it, and takes their date out.
/// Nothing for another edition.
std::optional<Day> takeDate(std::string& message)
{
    const auto byte = [&](size_t at) { return at < message.size() ? uint8_t(message[at]) : 0; };
    const auto length = [&](size_t at) {
        return size_t(byte(at) << 16 | byte(at + 1) << 8 | byte(at + 2));
    };
    constexpr size_t product = 8;
    const bool hasGridSection = byte(product + 7) >= 128;
    const size_t grid = product + length(product);
    const year_month_day date = year(100 * (byte(product + 24) - 1) + byte(product + 12)) /
                                byte(product + 13) / byte(product + 14);
    if (byte(7) != 1 || !hasGridSection || !date.ok() || length(product) < 28)
        return std::nullopt;
    message = message.substr(product, grid + length(grid) - product).erase(12, 3);
    return date;
}

} // namespace

GribReader::GribReader(const std::filesystem::path& path, std::string shownAs)
    : m_name(std::move(shownAs)), m_file(nullptr, fclose), m_handle(nullptr, codes_handle_delete)
{
    requireFile(path);
    m_file.reset(fopen(path.c_str(), "rbe"));
    if (!m_file)
        throw std::filesystem::filesystem_error("open", path, {errno, std::generic_category()});
    // Failures become exceptions; ecCodes would also print them.
    codes_context_set_logging_proc(codes_context_get_default(),
                                   [](const codes_context*, int, const char*) {});
}

const GribMessage* GribReader::next()
{
    size_t size = 0;
    off_t offset = 0;
    int status = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(
        wmo_read_grib_from_file_malloc(m_file.get(), 0, &size, &offset, &status), free);
    if (status == CODES_END_OF_FILE) {
        // ecCodes passes over a message that is cut off within its first word, "GRIB".
        fseek(m_file.get(), -1, SEEK_END);
        if (const int last = fgetc(m_file.get());
            m_message.name.empty() || last == 'G' || last == 'R' || last == 'I')
            check(CODES_INVALID_MESSAGE);
        return nullptr;
    }
    check(status);

    // Decoding takes ecCodes far longer than reading, and each day repeats the one before.
    constexpr size_t longestHeader = 4096;
    std::string header(static_cast<const char*>(bytes.get()), std::min(size, longestHeader));
    const std::optional<Day> date = takeDate(header);
    const auto moved = [](GribMessage message, seconds by) {
        message.interval = {message.interval.start + by, message.interval.end + by};
        return message;
    };
    if (const auto known = m_known.find(header); date && known != m_known.end()) {
        m_message = moved(known->second, date->time_since_epoch());
    } else {
        decode(offset);
        m_message = describe();
        if (date)
            m_known[header] = moved(m_message, -date->time_since_epoch());
    }
    m_message.offset = offset;
    return &m_message;
}

void GribReader::decode(long offset)
{
    int status = 0;
    fseek(m_file.get(), offset, SEEK_SET);
    m_handle.reset(codes_handle_new_from_file(nullptr, m_file.get(), PRODUCT_GRIB, &status));
    check(m_handle || status != 0 ? status : CODES_INVALID_MESSAGE);
}

GribMessage GribReader::describe() const
{
    const long date = integer("validityDate");
    const long time = integer("validityTime");
    const Time end = sys_days(year(int(date / 10000)) / int(date / 100 % 100) / int(date % 100)) +
                     hours(time / 100) + minutes(time % 100);
    const std::string unit = text("stepUnits");
    const seconds step = unit == "s" ? 1s : unit == "m" ? 60s : unit == "D" ? 86400s : 3600s;
    const std::string name = text("cfVarName");
    return {name.empty() || name == "unknown" ? "var" + text("paramId") : name,
            text("name"),
            text("units"),
            text("marsClass"),
            text("expver") == "0005",
            {integer("level"), text("number").empty() ? 0 : integer("number")},
            grid(),
            {end - step * (integer("endStep") - integer("startStep")), end}};
}

Grid GribReader::grid() const
{
    if (text("gridType") != "regular_ll" || integer("jPointsAreConsecutive") != 0)
        throw Error(Text::tr("%1 is not on a regular latitude-longitude grid. Request ERA5 at "
                             "0.25 by 0.25 degrees.")
                        .arg(m_name));
    const long rows = integer("Nj");
    const long columns = integer("Ni");
    const double rowStep = real("jDirectionIncrementInDegrees");
    const double columnStep = real("iDirectionIncrementInDegrees");
    if (rows < 1 || columns < 1 || double(rows) * double(columns) > Grid::maxCells ||
        rowStep <= 0 || columnStep <= 0)
        check(CODES_WRONG_GRID);
    const double northward = integer("jScansPositively") != 0 ? 1 : -1;
    const double eastward = integer("iScansNegatively") != 0 ? -1 : 1;
    return {{real("latitudeOfFirstGridPointInDegrees"), northward * rowStep, int(rows)},
            {real("longitudeOfFirstGridPointInDegrees"), eastward * columnStep, int(columns)}};
}

Field GribReader::values(long offset)
{
    decode(offset);
    constexpr double absent = 1e30;
    check(codes_set_double(m_handle.get(), "missingValue", absent));
    Field field(grid());
    std::vector<double> values(field.size());
    size_t count = values.size();
    check(codes_get_double_array(m_handle.get(), "values", values.data(), &count));
    if (count != values.size())
        check(CODES_WRONG_GRID);
    for (size_t i = 0; i < count; ++i)
        field[i] = values[i] == absent ? missing : float(values[i]);
    return field;
}

long GribReader::integer(const char* key) const
{
    long value = 0;
    check(codes_get_long(m_handle.get(), key, &value));
    return value;
}

double GribReader::real(const char* key) const
{
    double value = 0;
    check(codes_get_double(m_handle.get(), key, &value));
    return value;
}

std::string GribReader::text(const char* key) const
{
    std::array<char, 128> value{};
    size_t length = value.size();
    return codes_get_string(m_handle.get(), key, value.data(), &length) == 0 ? value.data() : "";
}

void GribReader::check(int status) const
{
    if (status != CODES_SUCCESS)
        throw Error(Text::tr("%1 is cut off, damaged or not a GRIB file (%2). Download it again.")
                        .arg(m_name, codes_get_error_message(status)));
}

} // namespace solarflow
