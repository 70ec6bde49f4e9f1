#pragma once

#include "networks/Torch.h"
#include "networks/cpu/Convolution.h"

#include <mutex>

namespace solarflow {

/// What a network does just before and after a convolution, in this order. Any part may be left
/// out.
struct Around
{
    nn::GroupNorm norm{nullptr};
    /// In place of a norm: input * scale + offset, with both as (batch, inputs).
    Tensor scale{};
    Tensor offset{};
    /// SiLU.
    bool activates = false;
    /// (batch, outputs), added to the result.
    Tensor shift{};
    /// Added to the result.
    Tensor residual{};
};

/// A convolution that chooses its kernel: ours in float32 on the CPU, and otherwise LibTorch's.
/// Without gradients, ours also takes in what is around it. It shares its layer's parameters.
class Conv
{
public:
    Conv() = default;
    /// `weight` is (outputs, inputs) for a layer that works cell by cell, or else as in the layers
    /// below.
    Conv(Tensor weight, Tensor bias, ConvolutionKind kind = ConvolutionKind::Same);
    /// 1 x 1 or 3 x 3 and keeping the size, or 4 x 4 with stride 2 and padding 1.
    Conv(const nn::Conv2d& layer);
    /// 4 x 4 with stride 2 and padding 1.
    Conv(const nn::ConvTranspose2d& layer);

    explicit operator bool() const { return m_weight.defined(); }
    /// (batch, inputs, rows, columns)
    Tensor operator()(const Tensor& input, const Around& around = {}) const;

private:
    Tensor m_weight;
    Tensor m_bias;
    ConvolutionKind m_kind = ConvolutionKind::Same;
};

/// Weights that have been packed for our kernels, which are otherwise packed anew for every call.
/// Those of the paper's two U-Nets take 1 GB.
class KernelCache
{
public:
    /// Packs them again if they have changed. Any thread may call it.
    std::shared_ptr<const PackedWeights> packed(const Tensor& weight, const WeightView& view,
                                                bool forWinograd);
    void clear();

private:
    std::mutex m_mutex;
    /// By address and algorithm, with the version of the weights.
    std::map<std::pair<const float*, bool>, std::pair<int64_t, std::shared_ptr<PackedWeights>>>
        m_packed;
};

/// While it lives, it says how this thread's convolutions run.
class KernelScope
{
public:
    explicit KernelScope(KernelCache& cache) : KernelScope(&cache) {}
    /// With LibTorch's kernels only, which is what ours are checked against.
    static KernelScope plain() { return KernelScope(nullptr); }
    ~KernelScope();
    KernelScope(const KernelScope&) = delete;
    KernelScope& operator=(const KernelScope&) = delete;

    static bool isPlain();
    /// Null outside any scope.
    static KernelCache* cache();

private:
    explicit KernelScope(KernelCache* cache);

    KernelCache* m_cache;
    const KernelScope* m_outer;
};

} // namespace solarflow
