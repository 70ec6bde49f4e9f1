#include "inference/Predictor.h"

#include "inference/Batches.h"
#include "inference/Fit.h"
#include "inference/Runtime.h"
#include "inference/Weights.h"
#include "inference/Windows.h"

#include <ranges>

namespace solarflow {
namespace {

/// A predictor's work on some samples, which are encoded once for all seeds.
class Pass
{
public:
    Pass(const Predictor& predictor, std::span<const Sample> samples,
         const std::function<void()>& check)
        : m_predictor(predictor), m_samples(samples), m_check(check),
          m_inputs(encode(predictor.model().card(), samples).inputs)
    {
    }

    void run(uint64_t seed, const std::function<bool(const StepLabel&)>& isWanted,
             const std::function<void(size_t sample, Step)>& sink) const
    {
        const Model& model = m_predictor.model();
        const Settings& settings = m_predictor.settings();
        const std::vector<StepLabel>& labels = m_predictor.steps();
        const bool clips =
            model.card().target.nonNegative && settings.choice("negatives") == "clip";
        std::vector<Random> generators;
        generators.reserve(m_samples.size());
        for (const Sample& sample : m_samples)
            generators.push_back(sample.random(seed));
        Noise noise(std::move(generators));
        const std::vector<bool> wanted(std::from_range, labels | std::views::transform(isWanted));

        const auto runChecked = [&](const Inputs& inputs, Noise& draws, const StepSink& steps) {
            model.runtime().run(model.method(), inputs, draws, settings, [&](const Tensor& step) {
                m_check();
                steps(step);
            });
        };
        size_t next = 0;
        runInWindows(runChecked, m_inputs, noise, WindowSize::of(settings), wanted,
                     [&](const Tensor& residuals) {
                         const StepLabel& label = labels.at(next++);
                         for (size_t i = 0; i < m_samples.size() && residuals.defined(); ++i) {
                             Field field =
                                 decode(model.card(), residuals[int64_t(i)], m_samples[i]);
                             if (clips && label.level)
                                 field.clipBelow(0);
                             sink(i, {label, std::move(field)});
                         }
                     });
    }

private:
    const Predictor& m_predictor;
    std::span<const Sample> m_samples;
    const std::function<void()>& m_check;
    Inputs m_inputs;
};

} // namespace

void requireFit(const ModelCard& card, const std::string& name, const SampleSource& data)
{
    if (const Text misfit = misfitOf(card, name, data); !misfit.isEmpty())
        throw Error(misfit);
}

Predictor::Predictor(Model model, const SampleSource& data, const PredictionOptions& options)
    : m_model(std::move(model)), m_settings(m_model.card().settings), m_seed(options.seed),
      m_members(options.members), m_caveats(m_model.card().caveats())
{
    requireFit(m_model, data);
    ModelCard& card = m_model.card();
    const DataDescription& description = data.description();
    card.target = description.target;
    if (!card.hasPairingOf(description)) {
        const Text mismatch =
            Text::tr(
                "The model %1 learned from hours with the %2 pairing, and %3 has the %4 pairing.")
                .arg(m_model.name(), pairingKey(card.pairing), data.name(),
                     pairingKey(description.pairing));
        if (!options.ignorePairing)
            throw PairingMismatch(
                Text::tr("%1 Import again with --pairing %2, or pass --ignore-pairing, "
                         "which marks every output.")
                    .arg(mismatch, pairingKey(card.pairing)));
        m_caveats.push_back(mismatch);
    }
    if (const double scale = description.sites.front().scale();
        !card.history.empty() && std::abs(scale / card.scale - 1) > 0.05)
        m_caveats.push_back(
            Text::tr("Learned at the scale %1, and run at %2.").arg(card.scale, scale));
    for (const auto& [key, value] : options.overrides)
        if (m_settings.declaration(key).scope != Setting::Scope::Prediction)
            throw Error(Text::tr("The setting %1 can only be chosen for training.").arg(key));
    m_settings.set(options.overrides);
    for (const auto& [key, value] : m_settings.values())
        if (value != card.settings.values().at(key))
            m_caveats.push_back(Text::tr("Run with %1=%2.").arg(key, value));
    m_steps = m_model.method().steps(m_settings);
}

uint64_t Predictor::fingerprint() const
{
    ModelCard card = m_model.card();
    card.settings = m_settings;
    return Random(fingerprintOf(m_model.method()))
        .fork(card.toJson())
        .fork(m_seed)
        .fork(m_members)
        .fork(m_model.device().isGpu())
        .next();
}

void Predictor::stream(const Sample& sample, const std::function<void(Step)>& sink,
                       const std::function<void()>& check) const
{
    Pass(*this, {&sample, 1}, check)
        .run(
            m_seed, [](const StepLabel&) { return true; },
            [&](size_t, Step step) { sink(std::move(step)); });
}

std::vector<Estimates> Predictor::estimate(std::span<const Sample> samples,
                                           const std::function<void()>& check) const
{
    try {
        return estimateAtOnce(samples, check);
    } catch (const c10::OutOfMemoryError&) {
        m_model.runtime().release();
        if (samples.size() == 1)
            throw Error(Text::tr("%1 has too little free memory for the model %2. Pass --device "
                                 "cpu, or a smaller --set window=N.")
                            .arg(m_model.device().name(), m_model.name()));
    }
    std::vector<Estimates> all = estimate(samples.first(samples.size() / 2), check);
    all.append_range(estimate(samples.subspan(all.size()), check) | std::views::as_rvalue);
    return all;
}

std::vector<Estimates> Predictor::estimateAtOnce(std::span<const Sample> samples,
                                                 const std::function<void()>& check) const
{
    const Pass pass(*this, samples, check);
    std::vector<Estimates> all(samples.size());
    pass.run(
        m_seed, [](const StepLabel& label) { return label.level.has_value(); },
        [&](size_t sample, Step step) { all[sample].levels.push_back(std::move(step)); });
    if (m_members > 1)
        for (Estimates& estimates : all)
            estimates.members.push_back(estimates.result());
    for (int member = 1; member < m_members; ++member)
        pass.run(
            m_seed + member, [this](const StepLabel& label) { return &label == &m_steps.back(); },
            [&](size_t sample, Step step) {
                all[sample].members.push_back(std::move(step.field));
            });
    return all;
}

} // namespace solarflow
