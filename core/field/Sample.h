#pragma once

#include "field/Field.h"
#include "field/Interval.h"
#include "field/Random.h"
#include "field/Text.h"

#include <optional>

namespace solarflow {

/// What a field measures, in the terms of the CF conventions.
struct Quantity
{
    std::string name;
    std::string units;
    std::string longName{};
    std::string standardName{};
    bool nonNegative = false;
};

/// One of a data set's condition channels.
struct Channel
{
    Quantity quantity;
    /// It comes from the reanalysis, and is kept on the coarse grid until it is needed.
    bool coarse = false;
};

/// A tile, and the station on it.
struct Site
{
    int tile = 0;
    std::string code;
    std::string name;
    double latitude = 0;
    double longitude = 0;
    Grid grid;
    Grid coarseGrid{};

    /// Fine cells to a coarse one along a side; 1 on the globe, where the grids are not aligned.
    double scale() const { return grid.isGeographic ? 1 : double(grid.rows()) / coarseGrid.rows(); }
};

enum class Split { Train, Validation, Test };

/// "train", "validation" or "test", as users type it and files hold it.
std::string splitKey(Split split);
Text splitName(Split split);
/// Gives nothing for "all". Throws Error for any other word that names no split.
std::optional<Split> parseSplit(const std::string& key);

/// What is known about a sample without reading its fields.
struct SampleInfo
{
    /// An index into the data set's sites.
    int site = 0;
    Interval interval;
    Split split = Split::Test;
};

struct Condition
{
    Channel channel;
    Field field;
};

/// One scene: everything that a method may see, and the answer if it is known.
struct Sample
{
    Site site;
    Interval interval;
    /// On the site's coarse grid.
    Field coarse;
    /// The coarse field lifted to the site's grid.
    Field baseline;
    std::vector<Condition> conditions;
    std::optional<Field> reference;

    /// A condition on the site's grid. Throws Error if there is none of that name.
    Field condition(const std::string& name) const;
    /// This scene's own generator, so that no result depends on batches or their order.
    Random random(uint64_t seed) const;
};

/// A field on the site's coarse grid, interpolated to its fine one.
Field lift(const Field& coarse, const Quantity& quantity, const Site& site);

} // namespace solarflow
