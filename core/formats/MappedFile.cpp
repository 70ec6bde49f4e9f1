#include "formats/MappedFile.h"

#include "formats/FileDescriptor.h"
#include "formats/Files.h"

#include <fcntl.h>
#include <sys/mman.h>

namespace solarflow {

MappedFile::MappedFile(const std::filesystem::path& path)
{
    requireFile(path);
    m_size = std::filesystem::file_size(path);
    const FileDescriptor file(path, O_RDONLY);
    void* address = mmap(nullptr, m_size, PROT_READ, MAP_PRIVATE, file.number(), 0);
    if (address == MAP_FAILED)
        throw std::filesystem::filesystem_error("map", path, {errno, std::generic_category()});
    m_bytes = {static_cast<char*>(address), [size = m_size](char* bytes) { munmap(bytes, size); }};
}

} // namespace solarflow
