#include "formats/Safetensors.h"

#include "field/Error.h"
#include "formats/FileDescriptor.h"
#include "formats/Files.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <fcntl.h>

namespace solarflow {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr uint64_t maxHeaderBytes = 100'000'000; // The format's own limit.
constexpr const char* metadataKey = "__metadata__";

} // namespace

void writeSafetensors(const std::filesystem::path& path, const ArrayViews& arrays,
                      const Metadata& metadata)
{
    nlohmann::json header = {{metadataKey, metadata}};
    std::vector<std::string_view> pieces(2);
    size_t offset = 0;
    for (const auto& [name, array] : arrays) {
        const size_t bytes = array.values.size_bytes();
        header[name] = {
            {"dtype", "F32"}, {"shape", array.shape}, {"data_offsets", {offset, offset + bytes}}};
        pieces.emplace_back(reinterpret_cast<const char*>(array.values.data()), bytes);
        offset += bytes;
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const uint64_t length = text.size();
    pieces[0] = {reinterpret_cast<const char*>(&length), sizeof length};
    pieces[1] = text;
    writeFile(path, pieces);
}

Safetensors::Safetensors(const std::filesystem::path& path) : m_path(path)
{
    requireFile(path);
    const auto require = [&path](bool condition) {
        if (!condition)
            throw Error(Text::tr("%1 is cut off, or is not a safetensors file of 32-bit weights. "
                                 "Copy it again, or choose another file.")
                            .arg(path));
    };
    const uint64_t fileBytes = std::filesystem::file_size(path);
    const FileDescriptor file(path, O_RDONLY);
    uint64_t length = 0;
    require(fileBytes > sizeof length);
    file.read({reinterpret_cast<char*>(&length), sizeof length});
    require(length <= std::min(maxHeaderBytes, fileBytes - sizeof length));
    std::string text(length, '\0');
    file.read(text);

    try {
        const auto header = nlohmann::json::parse(text);
        m_values.resize((fileBytes - sizeof length - length) / sizeof(float));
        const std::span<const float> values = m_values;
        for (const auto& [name, entry] : header.items()) {
            if (name == metadataKey) {
                m_metadata = entry;
                continue;
            }
            if (entry.at("dtype") == "I64") // The step counters of batch normalisation.
                continue;
            const auto [begin, end] = entry.at("data_offsets").get<std::pair<size_t, size_t>>();
            const std::vector<int64_t> shape = entry.at("shape");
            double bytes = sizeof(float);
            for (const int64_t extent : shape)
                bytes *= double(uint64_t(extent));
            require(entry.at("dtype") == "F32" && begin % sizeof(float) == 0 && begin <= end &&
                    end <= values.size_bytes() && bytes == double(end - begin));
            m_arrays[name] = {shape,
                              values.subspan(begin / sizeof(float), (end - begin) / sizeof(float))};
        }
    } catch (const nlohmann::json::exception&) {
        require(false);
    }
    file.read({reinterpret_cast<char*>(m_values.data()), m_values.size() * sizeof(float)});
}

} // namespace solarflow
