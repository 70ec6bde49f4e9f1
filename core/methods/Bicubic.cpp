#include "methods/Method.h"
#include "methods/Registry.h"

namespace solarflow {
namespace {

/// The baseline itself, as the entry that every comparison starts from.
class Bicubic : public Method
{
public:
    std::vector<StepLabel> steps(const Settings& /*settings*/) const override
    {
        return {{Text::tr("Bicubic"), Text::tr("Result"), 1, 0}};
    }

    void run(const Inputs& inputs, Noise& /*noise*/, const Settings& /*settings*/,
             const StepSink& sink) override
    {
        sink(at::zeros_like(inputs.baseline));
    }

    Tensor loss(const Batch& /*batch*/, Noise& /*noise*/, const Settings& /*settings*/,
                double /*progress*/) override
    {
        throw std::logic_error("bicubic has nothing to learn");
    }
};

} // namespace

MethodEntry bicubicEntry()
{
    return {"bicubic", {}, [](const MethodShape&, const Settings&) {
                return std::make_shared<Bicubic>();
            }};
}

} // namespace solarflow
