#include "inference/Windows.h"

namespace solarflow {
namespace {

constexpr int64_t overlap = 32;
/// Windows begin at multiples of this, so that all of them pool the same cells together.
constexpr int64_t alignment = 8;

/// A window along one axis.
struct Span
{
    int64_t first;
    /// For each of its cells. A network sees too little near an inner edge, so that counts for
    /// nothing.
    Tensor weights;
};

std::vector<Span> spansOver(int64_t cells, int64_t side)
{
    side -= side % alignment;
    if (cells < side + alignment)
        return {{0, at::ones({cells})}};
    const int64_t stride = side - overlap - alignment;
    const int64_t gaps = (cells - side + stride - 1) / stride;
    const auto fadeIn = [](int64_t count) {
        return ((at::arange(count) + 0.5 - overlap / 4.0) / (overlap / 2.0)).clamp(0, 1);
    };
    std::vector<Span> spans;
    for (int64_t i = 0; i <= gaps; ++i) {
        const int64_t first = (cells - side) * i / gaps / alignment * alignment;
        const int64_t count = i < gaps ? side : cells - first;
        spans.push_back({first, (i > 0 ? fadeIn(count) : at::ones({count})) *
                                    (i < gaps ? fadeIn(count).flip(0) : at::ones({count}))});
    }
    return spans;
}

} // namespace

void runInWindows(const TrajectoryRunner& run, const Inputs& inputs, Noise& noise, int side,
                  const std::vector<bool>& wanted, const StepSink& sink)
{
    const c10::InferenceMode noGradients;
    const std::vector<Span> rows = spansOver(inputs.baseline.size(2), side);
    const std::vector<Span> columns = spansOver(inputs.baseline.size(3), side);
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
