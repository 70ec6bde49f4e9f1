#pragma once

#include "field/Field.h"

namespace solarflow {

/// Bicubic interpolation by coordinates, with Pillow's kernel: Keys' with a = -0.5, renormalised
/// at the borders. Past the outer edges of `from`, the edge's value holds.
Field interpolate(const Field& field, const Grid& from, const Grid& to);

/// The same kernel, widened to the cells of a coarser grid so that nothing aliases, as in Pillow.
Field shrink(const Field& field, const Grid& from, const Grid& to);

/// A Gaussian blur, `sigma` in cells, renormalised at the borders. The field must have no gaps.
Field blur(const Field& field, double sigma);

/// Continues the valid cells smoothly into the gaps, and leaves them as they are. A band with no
/// valid cell stays missing.
Field fillGaps(Field field);

} // namespace solarflow
