#pragma once

#include "support/Support.h"

namespace solarflow {

// Each value of these arrays is its own row-major index.
void writeCountingNpy(const fs::path& path, const std::vector<size_t>& shape);
void writeCountingHdf5(const fs::path& path,
                       const std::map<std::string, std::vector<size_t>>& shapes);

/// In the format of its extension. Red is the row, green the column, and blue 200.
void writeRampImage(const fs::path& path, int rows, int columns);

} // namespace solarflow
