#include "formats/Npy.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "formats/MappedFile.h"

#include <cmath>
#include <cstring>
#include <map>

namespace solarflow {
namespace {

template <typename Number>
void convert(const char* bytes, std::span<float> values)
{
    for (float& value : values) {
        Number number{};
        std::memcpy(&number, bytes, sizeof number);
        bytes += sizeof number;
        value = float(number);
    }
}

/// The text between `open` and `close` that follows a key of the header's dictionary.
std::optional<std::string_view> entry(std::string_view header, std::string_view key, char open,
                                      char close)
{
    const size_t place = header.find(key);
    const size_t start = header.find(open, std::min(place, header.size()) + key.size());
    const size_t end = header.find(close, start + 1);
    if (start == std::string_view::npos || end == std::string_view::npos)
        return std::nullopt;
    return header.substr(start + 1, end - start - 1);
}

} // namespace

NpyArray::NpyArray(std::string bytes, const std::string& shownAs)
{
    const auto owner = std::make_shared<std::string>(std::move(bytes));
    m_owner = owner;
    m_bytes = *owner;
    requireHeader(shownAs);
}

NpyArray::NpyArray(const std::filesystem::path& path)
{
    const auto owner = std::make_shared<MappedFile>(path);
    m_owner = owner;
    m_bytes = owner->bytes();
    requireHeader(path);
}

void NpyArray::requireHeader(const std::string& shownAs)
{
    if (!readHeader())
        throw Error(Text::tr("%1 is cut off, or is not a row-major NumPy array of numbers. Copy or "
                             "make it again.")
                        .arg(shownAs));
}

bool NpyArray::readHeader()
{
    if (m_bytes.size() < 12 || !m_bytes.starts_with("\x93NUMPY"))
        return false;
    const size_t lengthBytes = m_bytes[6] == 1 ? 2 : 4;
    uint32_t length = 0;
    std::memcpy(&length, &m_bytes[8], lengthBytes);
    m_start = 8 + lengthBytes + length;
    if (m_start > m_bytes.size())
        return false;

    const std::string_view header = m_bytes.substr(8 + lengthBytes, length);
    const auto type = entry(header, "'descr':", '\'', '\'');
    const auto shape = entry(header, "'shape':", '(', ')');
    const std::map<std::string_view, decltype(m_convert)> converters{
        {"<f4", convert<float>},   {"<f8", convert<double>},  {"|u1", convert<uint8_t>},
        {"|b1", convert<uint8_t>}, {"<i2", convert<int16_t>}, {"<i4", convert<int32_t>},
        {"<i8", convert<int64_t>}};
    if (!type || !shape || !converters.contains(*type) ||
        !header.contains("'fortran_order': False"))
        return false;
    m_convert = converters.at(*type);
    m_width = type->back() - '0';

    double values = 1;
    for (const std::string& part : split(*shape, ',')) {
        if (trimmed(part).empty())
            continue;
        const double count = parseNumber(trimmed(part)).value_or(-1);
        if (count < 0 || count > 1e12 || count != std::floor(count))
            return false;
        m_shape.push_back(size_t(count));
        values *= count;
    }
    return values * double(m_width) == double(m_bytes.size() - m_start);
}

void NpyArray::copy(size_t first, std::span<float> values) const
{
    m_convert(m_bytes.data() + m_start + first * m_width, values);
}

} // namespace solarflow
