#include "formats/ImageFile.h"

#include "field/Error.h"
#include "formats/MappedFile.h"

#include <png.h>
#include <turbojpeg.h>

namespace solarflow {
namespace {

struct Pixels
{
    int rows = 0;
    int columns = 0;
    /// Interleaved red, green and blue.
    std::vector<unsigned char> bytes{};
};

/// Gets the size, and says whether to go on and decode into the pixels.
using SizeCheck = std::function<bool(Pixels&)>;

bool decodePng(std::string_view file, Pixels& pixels, const SizeCheck& goesOn)
{
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_imagep)> owner(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0)
        return false;
    png.format = PNG_FORMAT_RGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    pixels = {int(png.height), int(png.width)};
    return !goesOn(pixels) ||
           png_image_finish_read(&png, nullptr, pixels.bytes.data(), 0, nullptr) != 0;
}

bool decodeJpeg(std::string_view file, Pixels& pixels, const SizeCheck& goesOn)
{
    const std::unique_ptr<void, void (*)(tjhandle)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    if (tj3DecompressHeader(jpeg.get(), bytes, file.size()) != 0)
        return false;
    pixels = {tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT), tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH)};
    return pixels.rows > 0 &&
           (!goesOn(pixels) ||
            tj3Decompress8(jpeg.get(), bytes, file.size(), pixels.bytes.data(), 0, TJPF_RGB) == 0);
}

Pixels decode(const std::filesystem::path& path, bool wantsPixels)
{
    const auto goesOn = [&](Pixels& pixels) {
        const long cells = long(pixels.rows) * pixels.columns;
        if (cells > Grid::maxCells)
            throw Error(Text::tr("%1 has %2 x %3 pixels, and %4 can be read. Cut it into parts.")
                            .arg(path, pixels.rows, pixels.columns, Grid::maxCells));
        pixels.bytes.resize(wantsPixels ? 3 * cells : 0);
        return wantsPixels;
    };
    const MappedFile file(path);
    Pixels pixels;
    if (!(file.bytes().starts_with("\x89PNG") ? decodePng : decodeJpeg)(file.bytes(), pixels,
                                                                        goesOn))
        throw Error(Text::tr("%1 is cut off, damaged, or not a PNG or JPEG image. Save it again.")
                        .arg(path));
    return pixels;
}

} // namespace

std::pair<int, int> imageSize(const std::filesystem::path& path)
{
    const Pixels pixels = decode(path, false);
    return {pixels.rows, pixels.columns};
}

Field readImage(const std::filesystem::path& path)
{
    const auto [rows, columns, bytes] = decode(path, true);
    Field field(rows, columns, 0, 3);
    for (size_t i = 0; i < bytes.size(); ++i)
        field[i % 3 * (bytes.size() / 3) + i / 3] = float(bytes[i]) / 255;
    return field;
}

} // namespace solarflow
