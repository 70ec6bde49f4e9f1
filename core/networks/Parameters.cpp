#include "networks/Parameters.h"

namespace solarflow {

NamedTensors namedParameters(const nn::Module& module)
{
    NamedTensors tensors;
    for (const auto& parameter : module.named_parameters())
        tensors[parameter.key()] = parameter.value();
    return tensors;
}

void copyParameters(const nn::Module& source, const nn::Module& target)
{
    const NamedTensors values = namedParameters(source);
    for (const auto& [name, parameter] : namedParameters(target))
        if (values.contains(name))
            parameter.detach().copy_(values.at(name).detach());
}

} // namespace solarflow
