#pragma once

#include "networks/Torch.h"

namespace solarflow {

/// A computation on a GPU, recorded so that one launch repeats it on new values.
class CudaGraph
{
public:
    using Tensors = std::vector<Tensor>;

    /// Null if this build cannot record, if recording fails, or if a replay on `arguments` does
    /// not give `expected`. The computation can then be run as usual.
    static std::shared_ptr<CudaGraph> record(const std::function<Tensors(const Tensors&)>& compute,
                                             const Tensors& arguments, const Tensors& expected);

    const Tensors& arguments() const { return m_arguments; }
    /// The results are overwritten by the next replay.
    const Tensors& replay(const Tensors& arguments) const;

private:
    std::function<void()> m_launch;
    Tensors m_arguments;
    Tensors m_results;
};

} // namespace solarflow
