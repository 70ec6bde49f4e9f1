#include "methods/Losses.h"

namespace solarflow {
namespace {

Tensor validPairs(const Tensor& mask, int axis)
{
    return mask.slice(axis, 1) * mask.slice(axis, 0, -1);
}

MaskCounts divisors(const Batch& batch)
{
    const MaskCounts counts = batch.counts ? *batch.counts : countValid(batch.mask);
    return {std::max(counts.cells, 1.0), std::max(counts.pairs, 1.0)};
}

} // namespace

MaskCounts countValid(const Tensor& mask)
{
    return {mask.sum().item<double>(),
            (validPairs(mask, 2).sum() + validPairs(mask, 3).sum()).item<double>()};
}

Tensor meanAbsolute(const Tensor& error, const Batch& batch)
{
    return (error.abs() * batch.mask).sum() / divisors(batch).cells;
}

Tensor meanSquare(const Tensor& error, const Batch& batch)
{
    return (error.square() * batch.mask).sum() / divisors(batch).cells;
}

Tensor meanAbsoluteGradient(const Tensor& error, const Batch& batch)
{
    const auto along = [&](int axis) {
        return (error.diff(1, axis).abs() * validPairs(batch.mask, axis)).sum();
    };
    return (along(2) + along(3)) / divisors(batch).pairs;
}

} // namespace solarflow
