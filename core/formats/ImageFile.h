#pragma once

#include "field/Field.h"

#include <filesystem>

// PNG and JPEG files. Both functions throw Error, naming the file, if it is damaged, of another
// kind, or has more than Grid::maxCells.

namespace solarflow {

/// Its rows and columns, from its header alone.
std::pair<int, int> imageSize(const std::filesystem::path& path);

/// Three bands from 0 to 1, with 8 bits each. Transparency is drawn over black.
Field readImage(const std::filesystem::path& path);

} // namespace solarflow
