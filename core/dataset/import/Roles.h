#pragma once

#include "dataset/import/ImportOptions.h"
#include "dataset/import/Survey.h"

namespace solarflow {

/// Which of the gridded variables is what.
struct Roles
{
    struct Condition
    {
        Channel channel;
        /// Nothing for one of SolarCube's, which are unpacked tile by tile.
        std::optional<Series> series;
        /// The user did not ask for it.
        bool isOptional = false;
    };

    Quantity target;
    /// The first is the coarse field.
    std::vector<Condition> conditions{};
    std::optional<Series> reference{};
    bool usesSolarCube = false;
    bool hasSolarCubeReference = false;

    const Series& coarse() const { return *conditions.front().series; }
    bool isSolar() const;
    bool uses(const Series& series) const;

    /// By the options, and otherwise by names, units and resolutions. Throws Error if something is
    /// missing or unreadable, or if there is a choice to make.
    static Roles assign(const Survey& survey, const ImportOptions& options);
};

} // namespace solarflow
