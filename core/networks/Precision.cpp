#include "networks/Precision.h"

#include <ATen/autocast_mode.h>

namespace solarflow {

MixedPrecision::MixedPrecision(at::DeviceType device, bool isOn)
    : m_device(device), m_wasOn(MixedPrecision::isOn(device))
{
    at::autocast::set_autocast_dtype(device, at::kBFloat16);
    // A weight that was cast and cached without gradients would get none when it is recomputed.
    at::autocast::set_autocast_cache_enabled(false);
    at::autocast::set_autocast_enabled(device, isOn);
}

MixedPrecision::~MixedPrecision()
{
    at::autocast::set_autocast_enabled(m_device, m_wasOn);
}

bool MixedPrecision::isOn(at::DeviceType device)
{
    return at::autocast::is_autocast_enabled(device);
}

bool MixedPrecision::pays(at::DeviceType device)
{
    return device == at::kCUDA &&
           at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8();
}

} // namespace solarflow
