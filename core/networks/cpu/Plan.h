#pragma once

#include "networks/cpu/Convolution.h"

#include <algorithm>

// How a layer is cut into pieces of work, whatever the instruction set.
//
// Every layer becomes convolutions of stride 1 with at most 3 x 3 taps. A halving layer reads its
// input as four interleaved phases with 2 x 2 taps each, and a doubling layer writes four such
// phases. Winograd's algorithm then takes tiles of 6 x 6 inputs to 4 x 4 results for three taps,
// or 5 x 5 for two, with 36 multiplications in place of 144 or 100.

namespace solarflow::cpu {

inline constexpr int tileSide = 6;
inline constexpr int tileCells = tileSide * tileSide;

constexpr int quotientUp(int count, int unit)
{
    return (count + unit - 1) / unit;
}

constexpr int roundedUp(int count, int unit)
{
    return quotientUp(count, unit) * unit;
}

/// The first address on a cache line. The storage must have 16 floats to spare.
template <typename Storage>
auto* aligned(Storage& storage)
{
    const size_t skipped = (-reinterpret_cast<uintptr_t>(storage.data()) % 64) / sizeof(float);
    return storage.data() + skipped;
}

inline float* withRoomFor(std::vector<float>& storage, size_t count)
{
    storage.resize(std::max(storage.size(), count + 16));
    return aligned(storage);
}

struct Job
{
    MapsView<const float> input;
    const WeightView& weights;
    const PackedWeights& packed;
    const Fusion& fusion;
    MapsView<float> output;
};

/// Packed weights are (output phase, panel, position, input phase, input, panel's outputs), where
/// a position is a tap, or a cell of Winograd's tile.
struct Layout
{
    Layout(const WeightView& view, bool forWinograd, int vectorLanes, int widestPanel)
        : weights(view), isWinograd(forWinograd), lanes(vectorLanes),
          panels(quotientUp(view.outputs, widestPanel * lanes)),
          panelVectors(quotientUp(view.outputs, panels * lanes))
    {
    }

    const WeightView& weights;
    bool isWinograd;
    int lanes;
    int panels;
    int panelVectors;
    int taps = weights.kind == ConvolutionKind::Same ? weights.side : 2;
    int inputStep = weights.kind == ConvolutionKind::Halving ? 2 : 1;
    int outputStep = weights.kind == ConvolutionKind::Doubling ? 2 : 1;
    int inputPhases = inputStep * inputStep;
    int outputPhases = outputStep * outputStep;
    int inputVectors = quotientUp(weights.inputs, lanes);
    /// A slice is one vector of channels in one phase of the input.
    int slices = inputPhases * inputVectors;
    int positions = isWinograd ? tileCells : taps * taps;
    /// The side of the results of one tile.
    int tile = isWinograd ? tileSide + 1 - taps : 1;
    size_t positionSize = size_t(inputPhases) * weights.inputs * panelVectors * lanes;
    size_t panelSize = positions * positionSize;

    /// Along one axis: which of the layer's weights a tap of a phase is...
    int weightOf(int tap, int phase) const
    {
        if (outputStep == 2)
            return 3 - phase - 2 * tap;
        return inputStep * tap + phase;
    }

    /// ...and the input cell that the phase's first tap reads for its first result.
    int firstInput(int phase) const { return weights.side == 1 ? 0 : phase - 1; }
};

/// A rectangle of tiles of one image and output phase, which one thread takes from start to end.
struct Block
{
    int image = -1;
    int phase = 0;
    /// In results of that phase.
    int top = 0;
    int left = 0;
    int tileRows = 0;
    int tileColumns = 0;

    int tiles() const { return tileRows * tileColumns; }
    bool operator==(const Block&) const = default;
};

/// Numbers the pieces of work so that consecutive ones share their weights.
class Schedule
{
public:
    Schedule(const Layout& layout, MapsView<float> output, int threads)
        : m_layout(layout), m_images(output.images),
          m_tileRows(quotientUp(output.rows, layout.outputStep * layout.tile)),
          m_tileColumns(quotientUp(output.columns, layout.outputStep * layout.tile))
    {
        // A block's inputs and products should stay in the second-level cache, and the weights that
        // consecutive blocks read in the third.
        constexpr size_t sharedWeightBytes = 5 << 20;
        const int tiles = layout.isWinograd ? 32 : 256;
        m_across = quotientUp(m_tileColumns, layout.isWinograd ? 8 : 64);
        m_down = quotientUp(m_tileRows, tiles / quotientUp(m_tileColumns, m_across));
        const auto bySize =
            int(layout.panels * layout.panelSize * sizeof(float) / sharedWeightBytes) + 1;
        m_parts = std::min(std::max(quotientUp(threads, blocks() * layout.outputPhases), bySize),
                           layout.panels);
    }

    int size() const { return m_layout.outputPhases * m_parts * blocks(); }

    Block blockOf(int piece) const
    {
        const auto [top, bottom] = share(piece / m_across % m_down, m_down, m_tileRows);
        const auto [left, right] = share(piece % m_across, m_across, m_tileColumns);
        return {piece / (m_across * m_down) % m_images,
                piece / (blocks() * m_parts),
                top * m_layout.tile,
                left * m_layout.tile,
                bottom - top,
                right - left};
    }

    /// From the first to before the second.
    std::pair<int, int> panelsOf(int piece) const
    {
        return share(piece / blocks() % m_parts, m_parts, m_layout.panels);
    }

private:
    static std::pair<int, int> share(int part, int parts, int count)
    {
        return {part * count / parts, (part + 1) * count / parts};
    }

    int blocks() const { return m_images * m_down * m_across; }

    const Layout& m_layout;
    int m_images;
    int m_tileRows;
    int m_tileColumns;
    int m_down;
    int m_across;
    int m_parts;
};

} // namespace solarflow::cpu
