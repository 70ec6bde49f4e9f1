#include "methods/Noise.h"

namespace solarflow {

Tensor Noise::normal(const Tensor& like)
{
    if (m_source)
        return m_source(like);
    const Tensor values = torch::empty(like.sizes());
    const size_t count = values.numel() / m_generators.size();
    for (size_t i = 0; i < m_generators.size(); ++i)
        m_generators[i].fillNormal({values.data_ptr<float>() + i * count, count});
    return values.to(like.device());
}

Tensor Noise::uniform(const Tensor& like)
{
    // 24 bits, since a double just below 1 would round up to it as a float.
    std::vector<float> values(m_generators.size());
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = float(m_generators[i].next() >> 40U) * 0x1p-24F;
    return torch::tensor(values).to(like.device());
}

} // namespace solarflow
