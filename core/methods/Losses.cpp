#include "methods/Losses.h"

namespace solarflow {

Tensor meanAbsolute(const Tensor& error, const Tensor& mask)
{
    return (error.abs() * mask).sum() / mask.sum().clamp_min(1);
}

Tensor meanSquare(const Tensor& error, const Tensor& mask)
{
    return (error.square() * mask).sum() / mask.sum().clamp_min(1);
}

Tensor meanAbsoluteGradient(const Tensor& error, const Tensor& mask)
{
    const Tensor down = mask.slice(2, 1) * mask.slice(2, 0, -1);
    const Tensor across = mask.slice(3, 1) * mask.slice(3, 0, -1);
    return ((error.diff(1, 2).abs() * down).sum() + (error.diff(1, 3).abs() * across).sum()) /
           (down.sum() + across.sum()).clamp_min(1);
}

} // namespace solarflow
