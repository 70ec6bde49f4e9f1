#include "inference/Runtime.h"

#include "inference/Batches.h"
#include "inference/CudaGraph.h"
#include "networks/Precision.h"

namespace solarflow {

void Runtime::run(Method& method, const Inputs& inputs, Noise& noise, const Settings& settings,
                  const StepSink& sink)
{
    const c10::InferenceMode noGradients;
    const MixedPrecision precision(m_device.isGpu() ? at::kCUDA : at::kCPU,
                                   settings.choice("arithmetic") == "bf16");
    const KernelScope kernels(m_kernels);
    const Inputs moved{onDevice(inputs.conditions, m_device), onDevice(inputs.baseline, m_device)};
    if (m_device.isGpu()) {
        runOnGpu(method, moved, noise, settings, sink);
        return;
    }
    auto start = std::chrono::steady_clock::now();
    method.run(moved, noise, settings, [&](const Tensor& step) {
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        m_coreSeconds += taken.count() * at::get_num_threads();
        sink(step);
        start = std::chrono::steady_clock::now();
    });
}

void Runtime::release()
{
    m_kernels.clear();
    m_graph.reset();
    m_lastJob = {};
}

void Runtime::runOnGpu(Method& method, const Inputs& inputs, Noise& noise, const Settings& settings,
                       const StepSink& sink)
{
    if (const std::pair job(inputs.baseline.sizes().vec(), settings.values()); job != m_lastJob) {
        m_graph.reset();
        m_lastJob = job;
        m_repeats = 0;
    }
    std::vector<Tensor> arguments{inputs.conditions, inputs.baseline};
    if (m_graph) {
        for (const Tensor& like : std::span(m_graph->arguments()).subspan(2))
            arguments.push_back(noise.normal(like));
        std::ranges::for_each(m_graph->replay(arguments), sink);
        return;
    }

    // Recording costs as much as two batches, so it waits until a job has come twice.
    const bool records = ++m_repeats == 2;
    std::vector<Tensor> steps;
    Noise noted([&](const Tensor& like) { return arguments.emplace_back(noise.normal(like)); });
    method.run(inputs, noted, settings, [&](const Tensor& step) {
        if (records)
            steps.push_back(step);
        sink(step);
    });
    if (!records)
        return;
    const auto trajectory = [&](const std::vector<Tensor>& given) {
        std::vector<Tensor> all;
        Noise recorded(
            [&, next = size_t(2)](const Tensor& /*like*/) mutable { return given.at(next++); });
        method.run({given[0], given[1]}, recorded, settings,
                   [&](const Tensor& step) { all.push_back(step); });
        return all;
    };
    m_graph = CudaGraph::record(trajectory, arguments, steps);
}

} // namespace solarflow
