#include "networks/Context.h"

#include "networks/Layers.h"

namespace solarflow {
namespace {

constexpr int hiddenWidth = 32;
/// The squares lie this many cells of the finest grid apart.
constexpr int spacing = 8;
/// Without a bound, each block would square what an unfamiliar scene does to the one before.
constexpr double largestChange = 2;

} // namespace

Context::Context(int width, int span, int cellSize)
    : m_squeeze(register_module("squeeze", sameSizeConv(width, hiddenWidth, 1))),
      m_expand(register_module("expand", zeroed(sameSizeConv(hiddenWidth, 2 * width, 1)))),
      m_patch(std::max(spacing / cellSize, 1)),
      m_square(std::max<int64_t>(span / (m_patch * cellSize), 1))
{
}

Tensor Context::forward(const Tensor& values, const Tensor& features) const
{
    const Tensor patches = at::avg_pool2d(features, m_patch, m_patch, 0, /*ceil_mode=*/true);
    const int64_t rows = std::min(m_square, patches.size(2));
    const int64_t columns = std::min(m_square, patches.size(3));
    Tensor change =
        m_expand(m_squeeze(at::avg_pool2d(patches, {rows, columns}, 1)), {.activates = true});
    change = largestChange * at::tanh(change / largestChange);
    // The first half scales, about 1.
    change.narrow(1, 0, values.size(1)).add_(1);

    // A training crop is one square, which needs no map.
    if (change.size(2) * change.size(3) > 1) {
        change = at::replication_pad2d(change, {columns / 2, columns / 2, rows / 2, rows / 2});
        change = at::upsample_bilinear2d(
            change, {m_patch * change.size(2), m_patch * change.size(3)}, /*align_corners=*/false);
        // The middle of an even number of patches lies between two of them.
        const auto start = [&](int64_t count) { return count % 2 == 0 ? m_patch / 2 : 0; };
        change =
            change.narrow(2, start(rows), values.size(2)).narrow(3, start(columns), values.size(3));
    }
    const std::vector<Tensor> scaleAndShift = change.chunk(2, 1);
    return at::addcmul(scaleAndShift[1], values, scaleAndShift[0]);
}

} // namespace solarflow
