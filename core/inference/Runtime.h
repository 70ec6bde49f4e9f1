#pragma once

#include "inference/Device.h"
#include "methods/Method.h"
#include "networks/Conv.h"

namespace solarflow {

class CudaGraph;

/// What makes one model's predictions quick after the first: packed weights on the CPU, and on a
/// GPU a graph that replays a whole trajectory. On a GPU it is for one thread at a time.
class Runtime
{
public:
    explicit Runtime(Device device) : m_device(std::move(device)) {}

    /// Method::run() without gradients. `inputs` and the noise are on the CPU, and the steps on the
    /// device.
    void run(Method& method, const Inputs& inputs, Noise& noise, const Settings& settings,
             const StepSink& sink);

    /// The time that run() has taken on the CPU, without its sink's, times the threads that it had.
    double coreSeconds() const { return m_coreSeconds; }
    /// Whether another batch like the last would be a replay.
    bool replays() const { return m_graph != nullptr; }
    /// Frees what it keeps.
    void release();

private:
    /// The graph takes the conditions, the baseline and then each draw of noise.
    void runOnGpu(Method& method, const Inputs& inputs, Noise& noise, const Settings& settings,
                  const StepSink& sink);

    Device m_device;
    KernelCache m_kernels;
    std::atomic<double> m_coreSeconds = 0;
    /// The size and settings of the last batch, and how many such have come in a row.
    std::pair<std::vector<int64_t>, SettingValues> m_lastJob;
    int m_repeats = 0;
    std::shared_ptr<CudaGraph> m_graph;
};

} // namespace solarflow
