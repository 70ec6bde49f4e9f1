#pragma once

#include "dataset/import/Variable.h"

// What variables are, going by their names and units.

namespace solarflow {

/// What a file says about a variable beyond its name, units and times.
struct Hints
{
    bool isFromEcmwf = false;
    /// The file calls its values sums or means over time.
    bool isSum = false;
    bool isMean = false;
    /// Whether they add up from 00 UTC, if the file tells.
    std::optional<bool> isRunning{};
};

/// Gives a variable, as its file states it, standard units and the periods that its values truly
/// stand for: sums of energy become mean fluxes. Sets `problem` where that would be a guess.
void interpret(Variable& variable, const Hints& hints);

/// "W m-2" for "Watt m-2", "W m**-2" or "W/m2", and so on.
std::string standardUnits(const std::string& units);
/// What to add to a value to bring it into other units, if they differ by no more than that.
std::optional<float> offsetBetween(const std::string& from, const std::string& to);

/// The quantity of solarDescription()'s channel that a variable is, if it is one.
std::optional<Quantity> solarChannelOf(const Variable& variable);
/// Whether it is the sunlight that falls on level ground.
bool isIrradiance(const Variable& variable);

} // namespace solarflow
