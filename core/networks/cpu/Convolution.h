#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

// Convolutions for the CPU, on plain memory. Maps are (image, row, column, channel), in float32.

namespace solarflow {

/// The three kinds of layer that the networks have, all padded with zeros.
enum class ConvolutionKind {
    /// 1 x 1 or 3 x 3, keeping the size.
    Same,
    /// 4 x 4 with stride 2 and padding 1.
    Halving,
    /// The transpose of Halving.
    Doubling
};

/// Weights that something else owns, as (output, input, row, column) with any strides.
struct WeightView
{
    const float* values;
    std::array<int64_t, 4> strides;
    int outputs;
    int inputs;
    int side;
    ConvolutionKind kind;

    /// The layer that carries a gradient back through this one.
    WeightView adjoint() const;
};

template <typename Value>
struct MapsView
{
    Value* values;
    int images;
    int rows;
    int columns;
};

/// What is done while the values are in registers anyway. Null skips a part.
struct Fusion
{
    /// The input becomes scale * input + offset, with both as (image, input)...
    const float* scale = nullptr;
    const float* offset = nullptr;
    /// ...and then its SiLU.
    bool activates = false;
    /// (image, output), added to the result.
    const float* bias = nullptr;
    /// Maps like the result, added to it.
    const float* residual = nullptr;
};

/// Weights in the form in which the matrix products read them.
struct PackedWeights
{
    std::vector<float> storage;
    bool isWinograd = false;
};

/// Whether Winograd's algorithm beats the direct one for a result of this size.
bool winogradPays(const WeightView& weights, int rows, int columns);

/// Reuses the memory of `packed`.
void pack(const WeightView& weights, bool forWinograd, PackedWeights& packed, int threads);

/// The result is the same for any number of threads or images.
void convolve(MapsView<const float> input, const WeightView& weights, const PackedWeights& packed,
              const Fusion& fusion, MapsView<float> output, int threads);

/// From now on OpenMP, and so LibTorch, runs the calling thread's work on it alone.
void leaveOtherCores();

/// Each channel's mean and its variance with the divisor N, both as (image, channel).
void channelMoments(MapsView<const float> maps, int channels, double* means, double* variances,
                    int threads);

} // namespace solarflow
