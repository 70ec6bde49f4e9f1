#pragma once

#include "methods/Registry.h"
#include "networks/Network.h"

// Methods that are one pass of a network, which estimates the normalised residual.

namespace solarflow {

using NetworkFactory =
    std::function<std::shared_ptr<Network>(const NetworkShape&, const Settings&)>;

/// `title` names its one step. It learns with estimateLoss(), as the flow methods' estimates do.
MethodEntry regressionEntry(const std::string& name, const std::string& title,
                            std::vector<Setting> settings, const NetworkFactory& makeNetwork,
                            MethodInput input = MethodInput::Channels);

} // namespace solarflow
