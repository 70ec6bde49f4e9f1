#include "networks/Recomputation.h"

#include "networks/Precision.h"

#include <torch/csrc/autograd/custom_function.h>

namespace solarflow {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct Call : torch::CustomClassHolder
{
    std::function<Tensor(const Tensor&)> function;
    bool isMixed = false;
};

struct Recomputation : torch::autograd::Function<Recomputation>
{
    /// `anchor` needs a gradient, so that backward() runs even if `input` needs none.
    static Tensor forward(AutogradContext* context, const Tensor& input, const Tensor& /*anchor*/,
                          const c10::intrusive_ptr<Call>& call)
    {
        context->save_for_backward({input});
        context->saved_data["call"] = c10::IValue::make_capsule(call);
        return call->function(input);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto call =
            c10::static_intrusive_pointer_cast<Call>(context->saved_data["call"].toCapsule());
        const Tensor input = context->get_saved_variables()[0].detach().requires_grad_();
        const at::AutoGradMode withGradients(true);
        const Tensor output = [&] {
            const MixedPrecision precision(input.device().type(), call->isMixed);
            return call->function(input);
        }();
        output.backward(gradients[0]);
        return {input.grad(), {}, {}};
    }
};

} // namespace

Tensor recomputed(const std::function<Tensor(const Tensor&)>& function, const Tensor& input)
{
    if (!at::GradMode::is_enabled())
        return function(input);
    const auto call = c10::make_intrusive<Call>();
    call->function = function;
    call->isMixed = MixedPrecision::isOn(input.device().type());
    return Recomputation::apply(input, torch::empty({0}, input.options()).requires_grad_(), call);
}

} // namespace solarflow
