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

Tensor estimateLoss(const Tensor& estimate, const Batch& batch, const Settings& settings)
{
    const Tensor error = estimate - batch.residual;
    return meanAbsolute(error, batch) + settings.number("mse_weight") * meanSquare(error, batch) +
           settings.number("gradient_weight") * meanAbsoluteGradient(error, batch);
}

std::vector<Setting> estimateLossSettings()
{
    using enum Setting::Scope;
    using enum Setting::Type;
    return {{"mse_weight", Training, Number, "0.1", "0.1",
             Text::tr("Weight of the squared error in an estimate's loss."), 0, 100},
            {"gradient_weight", Training, Number, "0.05", "0.05",
             Text::tr("Weight of the error in spatial gradients in an estimate's loss."), 0, 100}};
}

} // namespace solarflow
