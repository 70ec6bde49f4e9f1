#pragma once

#include "field/Field.h"

#include <filesystem>
#include <memory>
#include <string>

namespace solarflow {

/// A packed (time, row, column) array in an HDF5 file, as SolarCube stores it, read by the frame.
/// Every failure is an Error.
class Hdf5Frames
{
public:
    /// `shownAs` is what messages call the file, which may have been unpacked to another place.
    Hdf5Frames(const std::filesystem::path& path, const std::string& variable, std::string shownAs);
    ~Hdf5Frames();
    Hdf5Frames(const Hdf5Frames&) = delete;
    Hdf5Frames& operator=(const Hdf5Frames&) = delete;

    const std::string& name() const { return m_name; }
    size_t frameCount() const { return m_frames; }
    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    double scale() const { return m_scale; }

    /// In physical units. Cells are missing where they hold the declared fill value, or
    /// `usualFill`, which some files use without declaring it.
    Field read(size_t frame, float usualFill) const;

private:
    class Handle;

    static size_t cachedBytes(int64_t file, const std::string& link);
    double attribute(const char* name, double fallback) const;
    void require(bool condition) const;

    std::string m_name;
    std::unique_ptr<Handle> m_file;
    std::unique_ptr<Handle> m_dataset;
    size_t m_frames = 0;
    int m_rows = 0;
    int m_columns = 0;
    double m_scale = 1;
    double m_offset = 0;
    float m_fill = missing;
};

} // namespace solarflow
