#pragma once

#include "field/Sample.h"

// Samples of flow fields and images, whose coarse field is made from the fine one.

namespace solarflow {

/// Red, green and blue, from 0 to 1.
Quantity rgbQuantity();

/// For fine fields of a size, which is trimmed to a multiple of `scale` if that is whole. Throws
/// Error if the coarse field would have fewer than 2 cells a side.
Site plainSite(int tile, const std::string& name, int rows, int columns, double scale);

/// Takes the site's size from a field, beginning at `corner`.
Sample sampleOfFine(const Site& site, const Quantity& quantity, Interval interval,
                    const Field& fine, Cell corner = {});
/// It has no reference.
Sample sampleOfCoarse(const Site& site, const Quantity& quantity, Interval interval, Field coarse);

} // namespace solarflow
