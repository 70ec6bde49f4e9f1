#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace solarflow {

/// Row-major float32 values that something else owns.
struct ArrayView
{
    std::vector<int64_t> shape;
    std::span<const float> values;
};

using ArrayViews = std::map<std::string, ArrayView>;
using Metadata = std::map<std::string, std::string>;

/// Atomic, as writeFile() is.
void writeSafetensors(const std::filesystem::path& path, const ArrayViews& arrays,
                      const Metadata& metadata);

/// A safetensors file of float32 arrays, read whole. It holds data only, never code.
class Safetensors
{
public:
    /// Throws Error if the file is missing, cut off or of another kind.
    explicit Safetensors(const std::filesystem::path& path);
    Safetensors(const Safetensors&) = delete;
    Safetensors& operator=(const Safetensors&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    const Metadata& metadata() const { return m_metadata; }
    /// Valid for as long as this object lives.
    const ArrayViews& arrays() const { return m_arrays; }

private:
    std::filesystem::path m_path;
    Metadata m_metadata;
    ArrayViews m_arrays;
    std::vector<float> m_values;
};

} // namespace solarflow
