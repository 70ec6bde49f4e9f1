#pragma once

#include "field/Error.h"
#include "field/Field.h"
#include "field/Interval.h"

#include <map>
#include <optional>

namespace solarflow {

/// ERA5's radiation around one tile.
struct Era5Series
{
    /// North up, in the tile's longitudes.
    Grid grid;
    /// By the stamp that ends the hour: ssrd, ssr, ssrdc, fdir and cdir as means in W m-2. A
    /// variable that the files lack for an hour is an empty field.
    std::map<Time, std::vector<Field>> hours{};
};

/// ERA5 GRIB files, matched to tiles by their coordinates and never by their names.
class Era5Archive
{
public:
    /// Throws Error for a file that is damaged, holds no radiation or is another product.
    explicit Era5Archive(const std::vector<std::filesystem::path>& files);

    /// Nothing if no file covers the tile. Throws Error if a variable is in none that does.
    std::optional<Era5Series> read(const Grid& tile, const Progress& progress) const;

private:
    std::vector<std::pair<std::filesystem::path, Grid>> m_files;
};

} // namespace solarflow
