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
};

} // namespace solarflow
