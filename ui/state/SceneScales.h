#pragma once

#include <optional>
#include <utility>

namespace solarflow {

/// What all scenes of a data set are measured and coloured by.
struct SceneScales
{
    /// See scoreRange(). Without it, each scene works it out.
    std::optional<double> range{};
    /// The user's own colour ranges; without them, each scene has those that suit it.
    std::optional<std::pair<double, double>> values{};
    std::optional<double> errors{};

    bool operator==(const SceneScales&) const = default;
};

} // namespace solarflow
