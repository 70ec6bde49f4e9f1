#pragma once

#include "field/Field.h"

#include <filesystem>
#include <functional>

namespace solarflow {

/// The fields of one image, .npy file or HDF5 array, all of one size.
struct Stack
{
    std::filesystem::path path;
    /// Of an HDF5 file.
    std::string array{};
    size_t cases = 1;
    size_t frames = 1;
    int rows = 0;
    int columns = 0;
    int bands = 1;

    /// Reads only the file's header. An array's axes are ([case, [frame,]] row, column), and a
    /// last one of length 1 is ignored. `array` may be empty if there is one to choose, or
    /// PDEBench's `tensor`. Throws Error for a damaged file or one without such an array.
    static Stack describe(const std::filesystem::path& path, const std::string& array);

    /// Opens the file. Values that are not finite are missing.
    std::function<Field(size_t caseNumber, size_t frame)> open() const;
};

/// Whether a file's name is that of a stack.
bool isStackName(const std::filesystem::path& path);

} // namespace solarflow
