#pragma once

#include "networks/Torch.h"

namespace solarflow {

/// While it lives, this thread's convolutions and matrix products on one kind of device run in
/// bfloat16, or do not.
class MixedPrecision
{
public:
    MixedPrecision(at::DeviceType device, bool isOn);
    ~MixedPrecision();
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;

    static bool isOn(at::DeviceType device);
    /// Whether the device has hardware for it that makes training faster.
    static bool pays(at::DeviceType device);

private:
    at::DeviceType m_device;
    bool m_wasOn;
};

} // namespace solarflow
