#include "methods/Registry.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "methods/Method.h"

#include <mutex>

namespace solarflow {

MethodEntry solarFlowRefinerEntry();
MethodEntry flowMatchEntry();
MethodEntry flowRefinerOdeEntry();
MethodEntry flowRefinerPdeEntry();
MethodEntry resShiftEntry();
MethodEntry edsrEntry();
MethodEntry rcanEntry();
MethodEntry swinIrEntry();
MethodEntry hatEntry();
MethodEntry galerkinFlowEntry();
MethodEntry unetEntry();
MethodEntry fnoEntry();
MethodEntry unoEntry();
MethodEntry srnoEntry();
MethodEntry liifEntry();
MethodEntry rdnEntry();
MethodEntry bicubicEntry();

const std::vector<MethodEntry>& allMethods()
{
    static const std::vector<MethodEntry> entries{solarFlowRefinerEntry(),
                                                  flowMatchEntry(),
                                                  flowRefinerOdeEntry(),
                                                  flowRefinerPdeEntry(),
                                                  resShiftEntry(),
                                                  edsrEntry(),
                                                  rcanEntry(),
                                                  swinIrEntry(),
                                                  hatEntry(),
                                                  galerkinFlowEntry(),
                                                  unetEntry(),
                                                  fnoEntry(),
                                                  unoEntry(),
                                                  srnoEntry(),
                                                  liifEntry(),
                                                  rdnEntry(),
                                                  bicubicEntry()};
    return entries;
}

const MethodEntry& findMethod(const std::string& name)
{
    std::vector<std::string> names;
    for (const MethodEntry& entry : allMethods()) {
        if (entry.name == lowerCase(name))
            return entry;
        names.push_back(entry.name);
    }
    throw Error(Text::tr("There is no method '%1'. Use one of %2.").arg(name, joined(names)));
}

std::shared_ptr<Method> createMethod(const std::string& name, const MethodShape& shape,
                                     const Settings& settings, uint64_t seed)
{
    // LibTorch's layers can only initialise from its global generator, which nothing else uses.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    at::Generator generator = at::globalContext().defaultGenerator(at::kCPU);
    generator.set_current_seed(seed);
    return findMethod(name).create(shape, settings);
}

} // namespace solarflow
