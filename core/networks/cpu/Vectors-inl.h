// The arithmetic of a convolution on vectors of channels: Winograd's transforms, and the matrix
// product. Like Blocks-inl.h, it is read once for each instruction set.

#if defined(SOLARFLOW_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOLARFLOW_VECTORS_INL
#undef SOLARFLOW_VECTORS_INL
#else
#define SOLARFLOW_VECTORS_INL
#endif

#include "networks/cpu/Plan.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace solarflow::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;
using Vector = hn::Vec<Tag>;
using Line = std::array<Vector, tileSide>;

inline constexpr Tag tag;
inline constexpr int lanes = int(hn::MaxLanes(tag));
/// The sums that a product keeps in registers, of which AVX-512 has 32 and the others 16.
inline constexpr int accumulators = lanes == 16 ? 24 : 12;
inline constexpr int widestPanel = accumulators / 6;

HWY_INLINE Vector all(float value)
{
    return hn::Set(tag, value);
}

HWY_INLINE Vector loadFirst(const float* from, int count)
{
    return count >= lanes ? hn::LoadU(tag, from) : hn::LoadN(tag, from, count);
}

HWY_INLINE void storeFirst(Vector values, float* to, int count)
{
    if (count >= lanes)
        hn::StoreU(values, tag, to);
    else
        hn::StoreN(values, tag, to, count);
}

/// x / (1 + exp(-x)), with the exponential as a power of two times a Taylor series.
HWY_INLINE Vector silu(Vector x)
{
    const Vector twos = hn::Clamp(x * all(-std::numbers::log2e_v<float>), all(-100), all(100));
    const Vector whole = hn::Round(twos);
    const Vector rest = twos - whole;
    Vector series = all(1.540353e-4F);
    for (const float term : {1.3333558e-3F, 9.6181291e-3F, 5.5504109e-2F, 0.24022651F,
                             std::numbers::ln2_v<float>, 1.F})
        series = hn::MulAdd(series, rest, all(term));
    const hn::RebindToSigned<Tag> integers;
    const auto exponent = hn::ConvertInRangeTo(integers, whole) + hn::Set(integers, 127);
    return x / hn::MulAdd(series, hn::BitCast(tag, hn::ShiftLeft<23>(exponent)), all(1));
}

// The transforms evaluate polynomials at 0, ±a, ±b and infinity. These points round less than the
// usual 1 and 2.
inline constexpr float pointA = 0.625F;
inline constexpr float pointB = 1.5F;
inline constexpr float squareA = pointA * pointA;
inline constexpr float squareB = pointB * pointB;

HWY_INLINE Line transformInputs(const Line& d)
{
    const auto atEnd = [&](int i) HWY_ATTR {
        return hn::MulAdd(all(squareA * squareB), d[i],
                          hn::NegMulAdd(all(squareA + squareB), d[i + 2], d[i + 4]));
    };
    const Vector evenA = hn::NegMulAdd(all(squareB), d[2], d[4]);
    const Vector oddA = hn::NegMulAdd(all(squareB), d[1], d[3]);
    const Vector evenB = hn::NegMulAdd(all(squareA), d[2], d[4]);
    const Vector oddB = hn::NegMulAdd(all(squareA), d[1], d[3]);
    return {atEnd(0),
            hn::MulAdd(all(pointA), oddA, evenA),
            hn::NegMulAdd(all(pointA), oddA, evenA),
            hn::MulAdd(all(pointB), oddB, evenB),
            hn::NegMulAdd(all(pointB), oddB, evenB),
            atEnd(1)};
}

/// Of the first two or three; any third must otherwise be zero.
HWY_INLINE Line transformWeights(const Line& g, int taps)
{
    const auto at = [&](float point, float otherSquare) HWY_ATTR {
        return hn::MulAdd(hn::MulAdd(g[2], all(point), g[1]), all(point), g[0]) *
               all(1 / (2 * point * point * (point * point - otherSquare)));
    };
    return {g[0] * all(1 / (squareA * squareB)),
            at(pointA, squareB),
            at(-pointA, squareB),
            at(pointB, squareA),
            at(-pointB, squareA),
            g[taps - 1]};
}

/// The first `Count` are the results.
template <int Count>
HWY_INLINE Line transformProducts(const Line& m)
{
    const Vector sumA = m[1] + m[2];
    const Vector sumB = m[3] + m[4];
    const Vector gapA = m[1] - m[2];
    const Vector gapB = m[3] - m[4];
    const auto mix = [](float a, Vector x, float b, Vector y)
                         HWY_ATTR { return hn::MulAdd(all(a), x, all(b) * y); };
    Line y{m[0] + sumA + sumB,
           mix(pointA, gapA, pointB, gapB),
           mix(squareA, sumA, squareB, sumB),
           mix(pointA * squareA, gapA, pointB * squareB, gapB),
           mix(squareA * squareA, sumA, squareB * squareB, sumB),
           m[5]};
    y[Count - 1] += m[5];
    return y;
}

/// Rows of inputs times a panel of weights.
struct Product
{
    /// Some channels of the first row. The same channels of each next row are a vector further on.
    struct Run
    {
        size_t offset;
        int channels;
    };

    const float* inputs;
    const std::vector<Run>& runs;
    /// For each channel of each run, the panel's outputs.
    const float* weights;
    /// (row, output)
    float* results;
};

template <int Rows, int Vectors>
HWY_NOINLINE void multiplyRows(const Product& product, int firstRow, const float* ahead,
                               int aheadStep)
{
    std::array<Vector, Rows * Vectors> sums;
    HWY_UNROLL(24)
    for (int i = 0; i < Rows * Vectors; ++i)
        sums[i] = hn::Zero(tag);
    const float* weights = product.weights;
    for (const auto [offset, channels] : product.runs) {
        const float* input = product.inputs + offset + firstRow * lanes;
        for (const float* end = input + channels; input < end;
             ++input, weights += Vectors * lanes) {
            __builtin_prefetch(ahead, 0, 2);
            __builtin_prefetch(ahead + aheadStep / 2, 0, 2);
            ahead += aheadStep;
            HWY_UNROLL(12)
            for (int row = 0; row < Rows; ++row) {
                const Vector value = all(input[row * lanes]);
                HWY_UNROLL(4)
                for (int v = 0; v < Vectors; ++v)
                    sums[row * Vectors + v] = hn::MulAdd(value, hn::Load(tag, weights + v * lanes),
                                                         sums[row * Vectors + v]);
            }
        }
    }
    HWY_UNROLL(24)
    for (int i = 0; i < Rows * Vectors; ++i)
        hn::Store(sums[i], tag, product.results + (firstRow * Vectors + i) * lanes);
}

/// In as few equal groups of rows as the registers allow. Between them they fetch the `aheadCount`
/// floats from `ahead` on, so that the next product does not wait for memory.
template <int Vectors, size_t... Less>
void multiplyInGroups(const Product& product, int rows, const float* ahead, int depth,
                      std::index_sequence<Less...> /*rows*/)
{
    constexpr std::array byRows{&multiplyRows<Less + 1, Vectors>...};
    const int groups = quotientUp(rows, int(byRows.size()));
    const int step = quotientUp(Vectors * lanes, groups);
    for (int group = 0, first = 0; group < groups; ++group) {
        const int count = (rows - first) / (groups - group);
        byRows[count - 1](product, first, ahead + size_t(group) * step * depth, step);
        first += count;
    }
}

/// `depth` is the channels of all runs, and `nextWeights` those of the product that will follow.
template <int Vectors = widestPanel>
void multiply(const Product& product, int rows, int vectors, int depth, const float* nextWeights)
{
    if (vectors == Vectors)
        multiplyInGroups<Vectors>(product, rows, nextWeights, depth,
                                  std::make_index_sequence<std::min(accumulators / Vectors, 12)>());
    else if constexpr (Vectors > 1)
        multiply<Vectors - 1>(product, rows, vectors, depth, nextWeights);
}

} // namespace solarflow::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
