#pragma once

#include "ui/maps/ColourScale.h"

#include <memory>

namespace solarflow {

/// One of some linked maps.
struct MapPanel
{
    QString title;
    /// Null while there is nothing to show, for the reason in `placeholder`.
    std::shared_ptr<const Field> field;
    ColourScale scale;
    QString placeholder{};
    /// A line under the map.
    QString caption{};
    /// If there is one, it takes the place of `field` to the right of the divider.
    std::shared_ptr<const Field> rightField{};
};

} // namespace solarflow
