#include "formats/Files.h"

#include "field/Error.h"
#include "formats/FileDescriptor.h"

#include <fcntl.h>

namespace solarflow {

namespace fs = std::filesystem;

void requireFile(const fs::path& path)
{
    if (!fs::exists(path))
        throw Error(Text::tr("%1 does not exist. Check the path.").arg(path));
    if (!fs::is_regular_file(path))
        throw Error(Text::tr("%1 is not a file. Check the path.").arg(path));
    if (fs::file_size(path) == 0)
        throw Error(Text::tr("%1 is empty. Copy or download it again.").arg(path));
}

std::string readFile(const fs::path& path, size_t maxBytes)
{
    requireFile(path);
    if (fs::file_size(path) > maxBytes)
        throw Error(Text::tr("%1 is larger than the limit of %2 MB for a file of its kind. Check "
                             "that it is the right file.")
                        .arg(path, maxBytes >> 20U));
    return readBeginning(path, maxBytes);
}

std::string readBeginning(const fs::path& path, size_t count)
{
    requireFile(path);
    std::string content(std::min(count, fs::file_size(path)), '\0');
    FileDescriptor(path, O_RDONLY).read(content);
    return content;
}

void writeFile(const fs::path& path, std::span<const std::string_view> pieces)
{
    const fs::path aside = path.parent_path() / ("." + path.filename().string() + ".partial");
    try {
        const FileDescriptor file(aside, O_WRONLY | O_CREAT | O_TRUNC);
        for (const std::string_view piece : pieces)
            file.write(piece);
        file.sync();
        fs::rename(aside, path);
    } catch (const fs::filesystem_error& error) {
        std::error_code ignored;
        fs::remove(aside, ignored);
        throw fs::filesystem_error("write", path, error.code());
    }
    syncToDisk(fs::absolute(path).parent_path());
}

void writeFile(const fs::path& path, std::string_view content)
{
    writeFile(path, std::span(&content, 1));
}

void appendToFile(const fs::path& path, std::string_view content)
{
    FileDescriptor(path, O_WRONLY | O_CREAT | O_APPEND).write(content);
}

void syncToDisk(const fs::path& path)
{
    FileDescriptor(path, O_RDONLY).sync();
}

void requireVersion(const fs::path& path, int version, int supported)
{
    if (version > supported)
        throw Error(Text::tr("%1 has format version %2, and this SolarFlow reads up to %3. Update "
                             "SolarFlow.")
                        .arg(path, version, supported));
}

} // namespace solarflow
