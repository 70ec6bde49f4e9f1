#include "inference/Windows.h"

namespace solarflow {
namespace {

constexpr int64_t overlap = 32;
/// Windows begin at multiples of this, so that all of them pool the same cells together.
constexpr int64_t alignment = 8;
/// A benchmark tile's side. Networks that normalise over the whole grid have learned at this size.
constexpr int64_t leastShrunk = 120;

/// A window along one axis.
struct Span
{
    int64_t first;
    /// For each of its cells. A network sees too little near an inner edge, so that counts for
    /// nothing.
    Tensor weights;
};

/// As few windows as will do, and those no longer than they need be.
std::vector<Span> spansOver(int64_t cells, WindowSize size)
{
    const int64_t margin = size.margin / alignment * alignment;
    const int64_t longest = size.side / alignment * alignment + 2 * margin;
    if (cells < longest + alignment)
        return {{0, at::ones({cells})}};
    const int64_t shared = overlap + 2 * margin + alignment;
    const int64_t gaps = (cells - shared - 1) / (longest - shared);
    const int64_t needed =
        shared + ((cells - shared - 1) / ((gaps + 1) * alignment) + 1) * alignment;
    const int64_t length = std::min(std::max(needed, leastShrunk), longest);
    const auto fadeIn = [&](int64_t count) {
        return ((at::arange(count) - margin + 0.5 - overlap / 4.0) / (overlap / 2.0)).clamp(0, 1);
    };
    std::vector<Span> spans;
    for (int64_t i = 0; i <= gaps; ++i) {
        const int64_t first = (cells - length) * i / gaps / alignment * alignment;
        const int64_t count = i < gaps ? length : cells - first;
        spans.push_back({first, (i > 0 ? fadeIn(count) : at::ones({count})) *
                                    (i < gaps ? fadeIn(count).flip(0) : at::ones({count}))});
    }
    return spans;
}

} // namespace

WindowSize WindowSize::of(const Settings& settings)
{
    const int context = settings.values().contains("context") ? settings.integer("context") : 0;
    return {settings.integer("window"), context / 2};
}

void runInWindows(const TrajectoryRunner& run, const Inputs& inputs, Noise& noise, WindowSize size,
                  const std::vector<bool>& wanted, const StepSink& sink)
{
    const c10::InferenceMode noGradients;
    const std::vector<Span> rows = spansOver(inputs.baseline.size(2), size);
    const std::vector<Span> columns = spansOver(inputs.baseline.size(3), size);
    if (rows.size() == 1 && columns.size() == 1) {
        size_t step = 0;
        run(inputs, noise,
            [&](const Tensor& values) { sink(wanted.at(step++) ? values.cpu() : Tensor()); });
        return;
    }

    std::vector<Tensor> sums(wanted.size());
    for (size_t step = 0; step < sums.size(); ++step)
        sums[step] = wanted[step] ? at::zeros_like(inputs.baseline) : Tensor();
    const Tensor total = at::zeros_like(inputs.baseline);
    std::vector<Tensor> draws;
    for (const Span& down : rows) {
        for (const Span& across : columns) {
            const auto part = [&](const Tensor& whole) {
                return whole.narrow(2, down.first, down.weights.numel())
                    .narrow(3, across.first, across.weights.numel());
            };
            Noise shared([&, next = size_t(0)](const Tensor& like) mutable {
                if (next == draws.size())
                    draws.push_back(noise.normal(inputs.baseline));
                return part(draws[next++]).contiguous().to(like.device());
            });
            const Tensor weights = at::outer(down.weights, across.weights);
            part(total).add_(weights);
            size_t step = 0;
            run({part(inputs.conditions), part(inputs.baseline)}, shared,
                [&](const Tensor& values) {
                    if (const Tensor& sum = sums.at(step++); sum.defined())
                        part(sum).addcmul_(values.cpu(), weights);
                });
        }
    }
    for (Tensor& sum : sums)
        sink(sum.defined() ? std::exchange(sum, {}).div_(total) : Tensor());
}

} // namespace solarflow
