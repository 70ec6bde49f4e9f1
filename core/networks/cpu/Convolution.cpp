#include "networks/cpu/Convolution.h"

#include "networks/cpu/Plan.h"

#include <omp.h>

#include <numbers>
#include <utility>

// Highway compiles this file once for each instruction set, and picks one when it is first called.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "networks/cpu/Convolution.cpp"
#include <hwy/foreach_target.h>

#include "networks/cpu/Blocks-inl.h"

#if HWY_ONCE
namespace solarflow {
namespace cpu {

HWY_EXPORT(packOn);
HWY_EXPORT(convolveOn);
HWY_EXPORT(channelMomentsOn);

} // namespace cpu

using namespace cpu;

WeightView WeightView::adjoint() const
{
    using enum ConvolutionKind;
    const auto [byOutput, byInput, byRow, byColumn] = strides;
    if (kind == Same)
        return {values + (side - 1) * (byRow + byColumn),
                {byInput, byOutput, -byRow, -byColumn},
                inputs,
                outputs,
                side,
                Same};
    return {values, {byInput, byOutput, byRow, byColumn}, inputs, outputs,
            side,   kind == Halving ? Doubling : Halving};
}

bool winogradPays(const WeightView& weights, int rows, int columns)
{
    // Its weights are up to nine times as large. With few tiles to share them, reading them from
    // memory takes longer than the multiplications that it saves.
    constexpr int fewestTiles = 12;
    constexpr int fewestInputs = 8;
    const int side = weights.side == 3 ? 4 : weights.kind == ConvolutionKind::Halving ? 5 : 10;
    return weights.side > 1 && weights.inputs >= fewestInputs &&
           roundedUp(rows, side) * roundedUp(columns, side) >= fewestTiles * side * side;
}

void pack(const WeightView& weights, bool forWinograd, PackedWeights& packed, int threads)
{
    packed.isWinograd = forWinograd;
    HWY_DYNAMIC_DISPATCH(packOn)(weights, packed, threads);
}

void convolve(MapsView<const float> input, const WeightView& weights, const PackedWeights& packed,
              const Fusion& fusion, MapsView<float> output, int threads)
{
    HWY_DYNAMIC_DISPATCH(convolveOn)({input, weights, packed, fusion, output}, threads);
}

void leaveOtherCores()
{
    omp_set_num_threads(1);
}

void channelMoments(MapsView<const float> maps, int channels, double* means, double* variances,
                    int threads)
{
    HWY_DYNAMIC_DISPATCH(channelMomentsOn)(maps, channels, means, variances, threads);
}

} // namespace solarflow
#endif
