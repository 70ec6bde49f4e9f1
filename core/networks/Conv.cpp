#include "networks/Conv.h"

#include "networks/Layers.h"
#include "networks/Precision.h"

#include <torch/csrc/autograd/custom_function.h>

namespace solarflow {
namespace {

using enum ConvolutionKind;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

thread_local const KernelScope* innermostScope = nullptr;

Tensor channelsLast(const Tensor& maps)
{
    return maps.contiguous(at::MemoryFormat::ChannelsLast);
}

template <typename Value>
MapsView<Value> viewOf(const Tensor& maps)
{
    return {maps.data_ptr<float>(), int(maps.size(0)), int(maps.size(2)), int(maps.size(3))};
}

WeightView viewOf(const Tensor& weight, ConvolutionKind kind)
{
    const int out = kind == Doubling ? 1 : 0;
    return {weight.const_data_ptr<float>(),
            {weight.stride(out), weight.stride(1 - out), weight.stride(2), weight.stride(3)},
            int(weight.size(out)),
            int(weight.size(1 - out)),
            int(weight.size(2)),
            kind};
}

int64_t sideAfter(int64_t side, ConvolutionKind kind)
{
    return kind == Same ? side : kind == Halving ? side / 2 : 2 * side;
}

/// `input` is channels-last. Without `cached`, the weights are packed for this call alone.
Tensor run(const Tensor& input, const WeightView& weights, const Fusion& fusion, int64_t rows,
           int64_t columns, const Tensor& cached = {})
{
    TORCH_CHECK(input.size(1) == weights.inputs, "a convolution got the wrong number of channels");
    const int threads = at::get_num_threads();
    const bool forWinograd = winogradPays(weights, int(rows), int(columns));
    thread_local const auto scratch = std::make_shared<PackedWeights>();
    std::shared_ptr<const PackedWeights> packed = scratch;
    if (KernelCache* cache = KernelScope::cache(); cache && cached.defined())
        packed = cache->packed(cached, weights, forWinograd);
    else
        pack(weights, forWinograd, *scratch, threads);
    const Tensor output = at::empty({input.size(0), weights.outputs, rows, columns},
                                    input.options(), at::MemoryFormat::ChannelsLast);
    convolve(viewOf<const float>(input), weights, *packed, fusion, viewOf<float>(output), threads);
    return output;
}

/// Group normalisation as a scale and an offset, both (batch, channels).
std::pair<Tensor, Tensor> asAffine(const nn::GroupNormImpl& norm, const Tensor& input)
{
    const Tensor scale = at::empty({input.size(0), input.size(1)});
    const Tensor offset = at::empty_like(scale);
    const auto channels = int(input.size(1));
    std::vector<double> means(scale.numel());
    std::vector<double> variances(means.size());
    channelMoments(viewOf<const float>(input), channels, means.data(), variances.data(),
                   at::get_num_threads());
    const size_t size = channels / norm.options.num_groups();
    for (size_t first = 0; first < means.size(); first += size) {
        const double mean = std::reduce(&means[first], &means[first] + size) / double(size);
        double variance = 0;
        for (size_t i = first; i < first + size; ++i)
            variance += (variances[i] + (means[i] - mean) * (means[i] - mean)) / double(size);
        for (size_t i = first; i < first + size; ++i) {
            const double factor = norm.weight.const_data_ptr<float>()[i % channels] /
                                  std::sqrt(variance + norm.options.eps());
            scale.data_ptr<float>()[i] = factor;
            offset.data_ptr<float>()[i] =
                norm.bias.const_data_ptr<float>()[i % channels] - factor * mean;
        }
    }
    return {scale, offset};
}

/// Without gradients.
Tensor runFused(const Tensor& maps, const Tensor& weight, const Tensor& bias, ConvolutionKind kind,
                const Around& around)
{
    const Tensor input = channelsLast(maps);
    std::vector<Tensor> kept;
    const auto rowsOf = [&](const Tensor& values) -> const float* {
        return values.defined() ? kept.emplace_back(values.expand({input.size(0), -1}).contiguous())
                                      .const_data_ptr<float>()
                                : nullptr;
    };
    const auto [scale, offset] =
        around.norm ? asAffine(*around.norm, input) : std::pair(around.scale, around.offset);
    const Tensor residual = around.residual.defined() ? channelsLast(around.residual) : Tensor();
    const Fusion fusion{rowsOf(scale), rowsOf(offset), around.activates,
                        rowsOf(around.shift.defined() ? around.shift + bias : bias),
                        residual.defined() ? residual.const_data_ptr<float>() : nullptr};
    return run(input, viewOf(weight, kind), fusion, sideAfter(input.size(2), kind),
               sideAfter(input.size(3), kind), weight);
}

/// LibTorch's stride and padding.
std::pair<int64_t, int64_t> geometryOf(const Tensor& weight, ConvolutionKind kind)
{
    return {kind == Same ? 1 : 2, weight.size(2) > 1 ? 1 : 0};
}

/// Our kernel forwards and for the input's gradient. The weights' gradient is LibTorch's.
struct Differentiable : torch::autograd::Function<Differentiable>
{
    static Tensor forward(AutogradContext* context, const Tensor& input, const Tensor& weight,
                          const Tensor& bias, ConvolutionKind kind)
    {
        context->save_for_backward({input, weight});
        context->saved_data["kind"] = int64_t(kind);
        return runFused(input, weight, bias, kind, {});
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const Tensor& input = saved[0];
        const Tensor& weight = saved[1];
        const auto kind = ConvolutionKind(context->saved_data["kind"].toInt());
        const Tensor gradient = channelsLast(gradients[0]);
        const auto [stride, padding] = geometryOf(weight, kind);
        const auto [unused, ofWeight, ofBias] = at::convolution_backward(
            gradient, input, weight, at::IntArrayRef{gradient.size(1)}, {stride, stride},
            {padding, padding}, {1, 1}, kind == Doubling, {0, 0}, 1,
            {false, context->needs_input_grad(1), context->needs_input_grad(2)});
        return {context->needs_input_grad(0) ? run(gradient, viewOf(weight, kind).adjoint(), {},
                                                   input.size(2), input.size(3))
                                             : Tensor(),
                ofWeight,
                ofBias,
                {}};
    }
};

} // namespace

Conv::Conv(Tensor weight, Tensor bias, ConvolutionKind kind)
    : m_weight(std::move(weight)), m_bias(std::move(bias)), m_kind(kind)
{
}

Conv::Conv(const nn::Conv2d& layer)
    : Conv(layer->weight, layer->bias, layer->weight.size(2) == 4 ? Halving : Same)
{
}

Conv::Conv(const nn::ConvTranspose2d& layer) : Conv(layer->weight, layer->bias, Doubling) {}

Tensor Conv::operator()(const Tensor& input, const Around& around) const
{
    const Tensor weight = m_weight.dim() == 2 ? m_weight.unsqueeze(2).unsqueeze(3) : m_weight;
    const bool isOurs = input.is_cpu() && input.scalar_type() == at::kFloat &&
                        !MixedPrecision::isOn(at::kCPU) && !KernelScope::isPlain();
    if (isOurs && !at::GradMode::is_enabled())
        return runFused(input, weight, m_bias, m_kind, around);

    Tensor h = input;
    if (around.norm)
        h = around.norm.ptr()->forward(h);
    if (around.scale.defined())
        h = at::addcmul(asMaps(around.offset), h, asMaps(around.scale));
    if (around.activates)
        h = at::silu(h);
    const auto [stride, padding] = geometryOf(weight, m_kind);
    if (isOurs)
        h = Differentiable::apply(channelsLast(h), weight, m_bias, m_kind);
    else if (m_kind == Doubling)
        h = at::conv_transpose2d(h, weight, m_bias, stride, padding);
    else
        h = at::conv2d(h, weight, m_bias, stride, padding);
    if (around.shift.defined())
        h.add_(asMaps(around.shift));
    return around.residual.defined() ? h.add_(around.residual) : h;
}

std::shared_ptr<const PackedWeights> KernelCache::packed(const Tensor& weight,
                                                         const WeightView& view, bool forWinograd)
{
    const std::scoped_lock lock(m_mutex);
    auto& [version, weights] = m_packed[{view.values, forWinograd}];
    if (!weights || version != weight._version()) {
        auto fresh = std::make_shared<PackedWeights>();
        pack(view, forWinograd, *fresh, at::get_num_threads());
        weights = std::move(fresh);
        version = weight._version();
    }
    return weights;
}

void KernelCache::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_packed.clear();
}

KernelScope::KernelScope(KernelCache* cache)
    : m_cache(isPlain() ? nullptr : cache), m_outer(std::exchange(innermostScope, this))
{
}

KernelScope::~KernelScope()
{
    innermostScope = m_outer;
}

bool KernelScope::isPlain()
{
    return innermostScope && !innermostScope->m_cache;
}

KernelCache* KernelScope::cache()
{
    return innermostScope ? innermostScope->m_cache : nullptr;
}

} // namespace solarflow
