#pragma once

#include "dataset/import/Variable.h"

namespace solarflow {

/// Throws Error, without unpacking, if a year lacks one of the six variables.
void requireComplete(const TileFiles& files);

/// The variables of a SolarCube tile, with a grid that divides the extent of `area`. Archives are
/// unpacked into `scratch` on all cores, where their files at once lose their names and so cannot
/// be left behind. Throws Error if a variable is damaged or of another shape than the rest.
std::vector<Variable> solarCubeVariables(const TileFiles& files, const Grid& area,
                                         const std::filesystem::path& scratch,
                                         const Progress& progress);

/// The same extent in other cells.
Grid divided(const Grid& grid, int rows, int columns);

} // namespace solarflow
