#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace solarflow {

/// A row-major, little-endian array of numbers in NumPy's .npy format.
class NpyArray
{
public:
    /// Throws Error, naming `shownAs`, if the bytes are cut off or hold anything else.
    NpyArray(std::string bytes, const std::string& shownAs);

    /// The file is read as it is used.
    explicit NpyArray(const std::filesystem::path& path);

    const std::vector<size_t>& shape() const { return m_shape; }
    size_t size() const { return (m_bytes.size() - m_start) / m_width; }
    /// Fills `values` with those from the flat index `first` on, which must be in the array.
    void copy(size_t first, std::span<float> values) const;

private:
    void requireHeader(const std::string& shownAs);
    bool readHeader();

    std::shared_ptr<const void> m_owner;
    std::string_view m_bytes;
    std::vector<size_t> m_shape;
    size_t m_start = 0;
    size_t m_width = 1;
    void (*m_convert)(const char*, std::span<float>) = nullptr;
};

} // namespace solarflow
