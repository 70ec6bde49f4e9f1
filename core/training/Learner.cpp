#include "training/Learner.h"

#include "field/Error.h"
#include "inference/Batches.h"
#include "methods/Losses.h"
#include "networks/Precision.h"
#include "training/Muon.h"

#include <numbers>

namespace solarflow {
namespace {

Model copyOf(const Model& model, const Device& device)
{
    Model copy(model.name(), model.card(), device);
    copyParameters(model.method(), copy.method());
    return copy;
}

/// Scales gradients down to a joint norm of `largest`, and returns the norm that they had.
double clipGradients(const std::vector<Tensor>& gradients, double largest)
{
    const auto norm = at::stack(at::_foreach_norm(gradients)).norm().item<double>();
    if (norm > largest)
        at::_foreach_mul_(gradients, largest / norm);
    return norm;
}

/// Through main memory, which works whether or not the MPI library knows about GPUs.
void sumGradients(const std::vector<Tensor>& gradients, const Team& team)
{
    const Tensor flat = at::flatten_dense_tensors(gradients).cpu();
    team.sum({flat.data_ptr<float>(), size_t(flat.numel())});
    at::_foreach_copy_(gradients,
                       at::unflatten_dense_tensors(flat.to(gradients.front().device()), gradients));
}

std::vector<Tensor> gradientsOf(const std::vector<Tensor>& parameters)
{
    std::vector<Tensor> gradients(parameters.size());
    std::ranges::transform(parameters, gradients.begin(),
                           [](const Tensor& parameter) { return parameter.grad(); });
    return gradients;
}

} // namespace

double scheduledRate(const std::string& schedule, int step, int totalSteps)
{
    if (schedule == "constant")
        return 1;
    const double warmUp = std::min((step + 1) / std::clamp(totalSteps / 20.0, 1.0, 200.0), 1.0);
    return warmUp * (0.505 + 0.495 * std::cos(std::numbers::pi * step / totalSteps));
}

Learner::Learner(const Model& initial, Settings settings, const Device& device)
    : m_settings(std::move(settings)), m_live(copyOf(initial, device)),
      m_average(copyOf(initial, device))
{
    m_average.method().eval();
    for (const ParameterGroup& group : m_live.method().parameterGroups(m_settings))
        for (const Tensor& parameter : group.parameters)
            m_slots[parameter.unsafeGetTensorImpl()] = {at::zeros_like(parameter),
                                                        at::zeros_like(parameter),
                                                        at::zeros({}, parameter.options())};
}

Tensor Learner::lossOf(const Batch& batch, Noise& noise, double progress, const Team& team)
{
    const auto [cells, pairs] = countValid(batch.mask);
    std::array counts{cells, pairs};
    team.sum(counts);
    Batch moved = onDevice(batch, m_live.device());
    moved.counts = {counts[0], counts[1]};

    const at::DeviceType device = moved.mask.device().type();
    const std::string& wanted = m_settings.choice("precision");
    const MixedPrecision precision(device, wanted == "bf16" ||
                                               (wanted == "auto" && MixedPrecision::pays(device)));
    return m_live.method().loss(moved, noise, m_settings, progress);
}

double Learner::learn(const Batch& batch, Noise& noise, int step, int totalSteps, const Team& team)
{
    Method& method = m_live.method();
    method.zero_grad();
    const Tensor loss = lossOf(batch, noise, double(step) / totalSteps, team);
    loss.backward();

    const torch::NoGradGuard noGradients;
    auto value = loss.item<double>();
    team.sum({&value, 1});
    bool isFinite = std::isfinite(value);
    std::vector<ParameterGroup> groups = method.parameterGroups(m_settings);
    for (ParameterGroup& group : groups) {
        std::erase_if(group.parameters,
                      [](const Tensor& parameter) { return !parameter.grad().defined(); });
        const std::vector<Tensor> gradients = gradientsOf(group.parameters);
        if (gradients.empty())
            continue;
        if (team.size() > 1)
            sumGradients(gradients, team);
        isFinite &= std::isfinite(clipGradients(gradients, m_settings.number("clip_norm")));
    }
    if (!isFinite)
        throw Error(Text::tr("The loss or its gradient stopped being finite at step %1. Start "
                             "again with a lower learning_rate.")
                        .arg(step + 1));

    const double rate = m_settings.number("learning_rate") *
                        scheduledRate(m_settings.choice("schedule"), step, totalSteps);
    for (const auto& [parameters, rateFactor] : groups)
        update(parameters, rate * rateFactor);

    // At its full decay from the start, a short run's average would stay almost untrained.
    const double decay = std::min(m_settings.number("average_decay"), (1.0 + step) / (10.0 + step));
    at::_foreach_lerp_(m_average.method().parameters(), method.parameters(), 1 - decay);
    return value;
}

void Learner::update(const std::vector<Tensor>& parameters, double rate)
{
    std::vector<Tensor> others;
    for (const Tensor& parameter : parameters) {
        if (m_settings.choice("optimiser") == "muon" && suitsMuon(parameter))
            takeMuonStep(parameter, m_slots.at(parameter.unsafeGetTensorImpl()).mean, rate,
                         m_settings.number("weight_decay"));
        else
            others.push_back(parameter);
    }
    if (!others.empty())
        takeAdamWStep(others, rate);
}

// torch::optim::AdamW would do, but it is not fused and can only be saved as TorchScript.
void Learner::takeAdamWStep(const std::vector<Tensor>& parameters, double rate)
{
    std::vector<Tensor> means;
    std::vector<Tensor> squares;
    std::vector<Tensor> counts;
    for (const Tensor& parameter : parameters) {
        const Slot& slot = m_slots.at(parameter.unsafeGetTensorImpl());
        means.push_back(slot.mean);
        squares.push_back(slot.square);
        counts.push_back(slot.count);
    }
    at::_foreach_add_(counts, 1);
    at::_fused_adamw_(parameters, gradientsOf(parameters), means, squares, {}, counts, rate, 0.9,
                      0.999, m_settings.number("weight_decay"), 1e-8, false, false);
}

NamedTensors Learner::state() const
{
    // The average goes by its plain names, which makes every checkpoint a model file too.
    NamedTensors state = namedParameters(m_average.method());
    for (const auto& [name, parameter] : namedParameters(m_live.method())) {
        state["live/" + name] = parameter;
        if (!m_slots.contains(parameter.unsafeGetTensorImpl()))
            continue;
        const Slot& slot = m_slots.at(parameter.unsafeGetTensorImpl());
        state.insert({{"mean/" + name, slot.mean},
                      {"square/" + name, slot.square},
                      {"count/" + name, slot.count}});
    }
    return state;
}

} // namespace solarflow
