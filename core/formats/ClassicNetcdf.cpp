#include "formats/ClassicNetcdf.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace solarflow {
namespace {

double padded(double bytes)
{
    return 4 * std::ceil(bytes / 4);
}

/// Sizes are doubles, which cannot wrap round. Every fault is a std::out_of_range.
class HeaderReader
{
public:
    explicit HeaderReader(std::string_view bytes) : m_rest(bytes)
    {
        skip(3);
        m_version = int(integer(1));
        if (!bytes.starts_with("CDF") || (m_version != 1 && m_version != 2 && m_version != 5))
            throw std::out_of_range("version");
    }

    double integer(size_t width)
    {
        double value = 0;
        for (size_t i = 0; i < width; ++i)
            value = 256 * value + uint8_t(m_rest.at(i));
        m_rest.remove_prefix(width);
        return value;
    }

    double count() { return integer(m_version == 5 ? 8 : 4); }
    double offset() { return integer(m_version == 1 ? 4 : 8); }
    /// A count of things that are still to come in the header.
    size_t length() { return within(count()); }
    void skipName() { skip(padded(count())); }

    size_t listLength()
    {
        skip(4);
        return length();
    }

    double typeWidth()
    {
        constexpr std::array widths{1, 1, 2, 4, 4, 8, 1, 2, 4, 8, 8};
        return widths.at(size_t(integer(4)) - 1);
    }

    void skipAttributes()
    {
        for (size_t left = listLength(); left > 0; --left) {
            skipName();
            const double width = typeWidth();
            skip(padded(width * count()));
        }
    }

private:
    size_t within(double bytes) const
    {
        if (bytes > double(m_rest.size()))
            throw std::out_of_range("past the end");
        return size_t(bytes);
    }

    void skip(double bytes) { m_rest.remove_prefix(within(bytes)); }

    std::string_view m_rest;
    int m_version;
};

double declaredLength(HeaderReader header)
{
    const double records = header.count();
    std::vector<double> dimensions;
    for (size_t left = header.listLength(); left > 0; --left) {
        header.skipName();
        dimensions.push_back(header.count());
    }
    header.skipAttributes();

    double fixedEnd = 0;
    double firstRecordEnd = 0;
    std::vector<double> recordParts;
    for (size_t left = header.listLength(); left > 0; --left) {
        header.skipName();
        double values = 1;
        bool isByRecord = false;
        for (size_t rank = header.length(); rank > 0; --rank) {
            const double length = dimensions.at(size_t(std::min(header.count(), 1e9)));
            isByRecord = isByRecord || length == 0;
            values *= std::max(length, 1.0);
        }
        header.skipAttributes();
        const double bytes = values * header.typeWidth();
        header.count();
        double& end = isByRecord ? firstRecordEnd : fixedEnd;
        end = std::max(end, header.offset() + bytes);
        if (isByRecord)
            recordParts.push_back(bytes);
    }
    if (records == 0)
        return fixedEnd;
    // A record's parts are padded, unless there is only one.
    double recordBytes = 0;
    for (const double bytes : recordParts)
        recordBytes += recordParts.size() == 1 ? bytes : padded(bytes);
    return std::max(fixedEnd, firstRecordEnd + (records > 1 ? (records - 1) * recordBytes : 0));
}

} // namespace

std::optional<double> classicNetcdfLength(std::string_view beginning)
{
    try {
        return declaredLength(HeaderReader(beginning));
    } catch (const std::out_of_range&) {
        return std::nullopt;
    }
}

} // namespace solarflow
