#pragma once

#include "dataset/import/PaperSamples.h"
#include "dataset/import/Roles.h"
#include "dataset/import/StackSamples.h"
#include "field/Station.h"

namespace solarflow {

/// What an import will do, worked out and checked before the long work begins.
struct ImportPlan
{
    /// A SolarCube tile's grid is the usual one until its files are unpacked.
    DataDescription description;
    /// It has one of these three.
    std::optional<Roles> roles{};
    std::optional<PaperIndex> paper{};
    std::optional<StackSamples> stacks{};
    /// In which the samples will lie, unless they are of stacks.
    Interval period{};
    std::vector<Station> stations{};
    /// As in the ImportReport.
    std::vector<Text> conversions{};
    std::vector<Text> leftOut{};

    /// Throws Error if something is missing, unreadable or ambiguous, or if nothing would be left.
    static ImportPlan make(const Survey& survey, const ImportOptions& options,
                           const Progress& progress);
};

} // namespace solarflow
