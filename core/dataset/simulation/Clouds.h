#pragma once

#include "dataset/simulation/Texture.h"

namespace solarflow {

enum class Regime { Clear, Cumulus, Stratiform, Frontal, Convective };

/// The cloud over one point.
struct CloudColumn
{
    /// Optical depths of the main deck and of the cirrus above it.
    float depth;
    float cirrusDepth;
    float topKm;

    /// The share of sunlight that both layers send back, by the two-stream approximation.
    float albedo(float cosZenith) const;
};

/// One day's clouds over a tile: a deck whose kind the regime sets and a cirrus layer, which drift
/// with their own winds and change shape as they go. Positions are in 5 km cells from the tile's
/// centre, x east and y south.
class Clouds
{
public:
    Clouds(Regime regime, Random random);

    /// All that changes with time, and all that a forecast can get wrong.
    struct State
    {
        std::complex<float> drift;
        std::complex<float> cirrusDrift;
        std::complex<float> systemTurn;
        std::complex<float> cellTurn;
        float coverBias = 0;
        float depthFactor = 1;
    };

    State stateAt(double hours) const;
    /// The same weather as a reanalysis has it: systems misplaced, misshapen, too wide or too thin,
    /// and single cells unrelated to the true ones.
    State forecastAt(double hours) const;
    CloudColumn at(float x, float y, const State& state) const;

private:
    struct Deck
    {
        /// Cloud begins where a unit-variance field passes this.
        float threshold;
        /// That field's share of weather systems; the rest is cells of about `cellSize`.
        float systemWeight;
        float cellSize;
        float frontStrength;
        /// Optical depth is `depth` times (exp(growth * excess) - 1) / growth.
        float depth;
        float growth;
        float baseKm;
        float riseKm;
        float cirrusThreshold;
        /// How closely the cirrus follows the deck, as an anvil does.
        float anvil;
    };

    static Deck drawDeck(Regime regime, Random random);

    Deck m_deck;
    Texture m_systems;
    Texture m_cells;
    Texture m_cirrus;
    Texture m_eddies;
    float m_cellWeight;
    float m_swirl;
    /// In cells an hour.
    std::complex<float> m_wind;
    std::complex<float> m_cirrusWind;
    float m_frontOffset;
    float m_cellTurnsPerHour;
    Random m_forecastErrors;
};

} // namespace solarflow
