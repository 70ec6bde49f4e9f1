#include "inference/CudaGraph.h"

#include "inference/Device.h"

#ifdef SOLARFLOW_CUDA
#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDAGuard.h>
#endif

namespace solarflow {

const CudaGraph::Tensors& CudaGraph::replay(const Tensors& arguments) const
{
    for (size_t i = 0; i < arguments.size(); ++i)
        m_arguments[i].copy_(arguments[i]);
    m_launch();
    return m_results;
}

#ifdef SOLARFLOW_CUDA

std::shared_ptr<CudaGraph> CudaGraph::record(const std::function<Tensors(const Tensors&)>& compute,
                                             const Tensors& arguments, const Tensors& expected)
try {
    const c10::DeviceIndex device = arguments.front().device().index();
    const auto recording = std::make_shared<CudaGraph>();
    for (const Tensor& argument : arguments)
        recording->m_arguments.push_back(argument.clone());
    c10::cuda::getCurrentCUDAStream(device).synchronize();
    const auto graph = std::make_shared<at::cuda::CUDAGraph>();
    {
        // The default stream cannot be recorded, and the libraries must have met the new one first.
        const c10::cuda::CUDAStreamGuard stream(c10::cuda::getStreamFromPool(false, device));
        compute(recording->m_arguments);
        stream.current_stream().synchronize();
        graph->capture_begin({0, 0}, cudaStreamCaptureModeThreadLocal);
        try {
            recording->m_results = compute(recording->m_arguments);
        } catch (const c10::Error&) {
            graph->capture_end();
            throw;
        }
        graph->capture_end();
    }
    recording->m_launch = [graph] { graph->replay(); };
    const bool agrees = std::ranges::equal(
        recording->replay(arguments), expected,
        [](const Tensor& a, const Tensor& b) { return at::allclose(a, b, 1e-3, 1e-3); });
    return agrees ? recording : nullptr;
} catch (const c10::Error&) {
    return nullptr;
}

std::optional<size_t> Device::freeBytes() const
{
    const c10::cuda::CUDAGuard current{at::Device(m_name)};
    size_t free = 0;
    size_t total = 0;
    return cudaMemGetInfo(&free, &total) == cudaSuccess ? std::optional(free) : std::nullopt;
}

#else

std::shared_ptr<CudaGraph>
CudaGraph::record(const std::function<Tensors(const Tensors&)>& /*compute*/,
                  const Tensors& /*arguments*/, const Tensors& /*expected*/)
{
    return nullptr;
}

std::optional<size_t> Device::freeBytes() const
{
    return std::nullopt;
}

#endif

} // namespace solarflow
