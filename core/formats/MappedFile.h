#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace solarflow {

/// A file's content, which the system reads as it is used. Copies share it.
class MappedFile
{
public:
    /// Throws Error if the file is missing, empty or unreadable.
    explicit MappedFile(const std::filesystem::path& path);

    std::string_view bytes() const { return {m_bytes.get(), m_size}; }

private:
    std::shared_ptr<char> m_bytes;
    size_t m_size = 0;
};

} // namespace solarflow
