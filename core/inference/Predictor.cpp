#include "inference/Predictor.h"

#include "field/Prefetcher.h"
#include "inference/Batches.h"
#include "inference/Weights.h"

namespace solarflow {
namespace {

constexpr size_t gpuBatchCells = 16 * 120 * 120;

} // namespace

void requireFit(const Model& model, const SampleSource& data)
{
    const ModelCard& card = model.card();
    const DataDescription& description = data.description();
    if (card.history.empty())
        return;
    const auto require = [&](const Quantity& wanted, bool isOffered) {
        if (!isOffered)
            throw Error(Text::tr("The model %1 needs %2 in units of '%3', which %4 does not have. "
                                 "Choose another model, or train one on this data set.")
                            .arg(model.name(), wanted.name, wanted.units, data.name()));
    };
    const auto agree = [](const Quantity& a, const Quantity& b) {
        return a.name == b.name && a.units == b.units;
    };
    require(card.target, agree(card.target, description.target) && card.bands == description.bands);
    for (const ModelChannel& wanted : card.channels)
        require(wanted.quantity,
                std::ranges::any_of(description.channels, [&](const Channel& channel) {
                    return agree(channel.quantity, wanted.quantity);
                }));
}

std::vector<size_t> requireSamples(const SampleSource& data, std::optional<Split> split)
{
    std::vector<size_t> indices = data.indices(split);
    if (indices.empty())
        throw Error(Text::tr("%1 has no %2 samples. Choose another split, or all.")
                        .arg(data.name(), splitKey(*split)));
    return indices;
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

void Predictor::stream(const Sample& sample, const std::function<void(Step)>& sink) const
{
    run(
        {&sample, 1}, m_seed, [](const StepLabel&) { return true; },
        [&](size_t, Step step) { sink(std::move(step)); });
}

std::vector<Estimates> Predictor::estimate(std::span<const Sample> samples) const
{
    std::vector<Estimates> all(samples.size());
    run(
        samples, m_seed, [](const StepLabel& label) { return label.level.has_value(); },
        [&](size_t sample, Step step) { all[sample].levels.push_back(std::move(step)); });
    if (m_members > 1)
        for (Estimates& estimates : all)
            estimates.members.push_back(estimates.result());
    for (int member = 1; member < m_members; ++member)
        run(
            samples, m_seed + member,
            [this](const StepLabel& label) { return &label == &m_steps.back(); },
            [&](size_t sample, Step step) {
                all[sample].members.push_back(std::move(step.field));
            });
    return all;
}

void Predictor::run(std::span<const Sample> samples, uint64_t seed,
                    const std::function<bool(const StepLabel&)>& isWanted,
                    const std::function<void(size_t, Step)>& sink) const
{
    const c10::InferenceMode noGradients;
    const ModelCard& card = m_model.card();
    const bool clips = card.target.nonNegative && m_settings.choice("negatives") == "clip";
    std::vector<Random> generators;
    for (const Sample& sample : samples)
        generators.push_back(sample.random(seed));
    Noise noise(std::move(generators));

    size_t next = 0;
    const auto deliver = [&](const Tensor& residuals) {
        const StepLabel& label = m_steps.at(next++);
        if (!isWanted(label))
            return;
        const Tensor onHost = residuals.cpu();
        for (size_t i = 0; i < samples.size(); ++i) {
            Field field = decode(card, onHost[int64_t(i)], samples[i]);
            if (clips && label.level)
                field.clipBelow(0);
            sink(i, {label, std::move(field)});
        }
    };
    m_model.method().run(onDevice(encode(card, samples), m_model.device()).inputs, noise,
                         m_settings, deliver);
}

void predictEach(std::span<const Predictor> predictors, const SampleSource& data,
                 const std::vector<size_t>& indices, const PredictionSink& sink,
                 const Progress& progress)
{
    const bool batches = predictors.front().model().device().isGpu();
    Prefetcher<Sample> loader(
        0, indices.size(), [&](size_t i) { return data.load(indices[i]); }, batches ? 16 : 2);
    const auto sizeOf = [&](size_t i) {
        const Grid& grid = data.description().sites[data.samples()[indices[i]].site].grid;
        return std::pair(grid.rows(), grid.columns());
    };
    for (size_t first = 0; first < indices.size();) {
        progress(Text::tr("Predicting"), first, indices.size());
        std::vector<Sample> samples;
        do
            samples.push_back(loader.next());
        while (batches && first + samples.size() < indices.size() &&
               sizeOf(first + samples.size()) == sizeOf(first) &&
               (samples.size() + 1) * samples.front().baseline.size() <= gpuBatchCells);

        std::vector<std::vector<Estimates>> bySample(samples.size());
        for (const Predictor& predictor : predictors) {
            std::vector<Estimates> estimates = predictor.estimate(samples);
            for (size_t i = 0; i < samples.size(); ++i)
                bySample[i].push_back(std::move(estimates[i]));
        }
        for (size_t i = 0; i < samples.size(); ++i)
            sink(indices[first++], samples[i], std::move(bySample[i]));
    }
}

} // namespace solarflow
