#include "inference/Predictor.h"

#include "field/Prefetcher.h"
#include "inference/Batches.h"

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

Predictor::Predictor(Model model, const SampleSource& data, const PredictionOptions& options)
    : m_model(std::move(model)), m_settings(m_model.card().settings), m_seed(options.seed),
      m_caveats(m_model.card().caveats())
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
    m_steps = m_model.method().steps(m_settings);
}

void Predictor::stream(const Sample& sample, const std::function<void(Step)>& sink) const
{
    run({&sample, 1}, false, [&](size_t, Step step) { sink(std::move(step)); });
}

std::vector<Trajectory> Predictor::levels(std::span<const Sample> samples) const
{
    std::vector<Trajectory> result(samples.size());
    run(samples, true,
        [&](size_t sample, Step step) { result[sample].push_back(std::move(step)); });
    return result;
}

void Predictor::run(std::span<const Sample> samples, bool levelsOnly,
                    const std::function<void(size_t, Step)>& sink) const
{
    const c10::InferenceMode noGradients;
    const ModelCard& card = m_model.card();
    const bool clips = card.target.nonNegative && m_settings.choice("negatives") == "clip";
    std::vector<Random> generators;
    for (const Sample& sample : samples)
        generators.push_back(sample.random(m_seed));
    Noise noise(std::move(generators));

    size_t next = 0;
    const auto deliver = [&](const Tensor& residuals) {
        const StepLabel& label = m_steps.at(next++);
        if (levelsOnly && !label.level)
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
    const auto siteOf = [&](size_t i) { return data.samples()[indices[i]].site; };
    for (size_t first = 0; first < indices.size();) {
        progress(Text::tr("Predicting"), first, indices.size());
        std::vector<Sample> samples;
        do
            samples.push_back(loader.next());
        while (batches && first + samples.size() < indices.size() &&
               siteOf(first + samples.size()) == siteOf(first) &&
               (samples.size() + 1) * samples.front().baseline.size() <= gpuBatchCells);

        std::vector<std::vector<Trajectory>> bySample(samples.size());
        for (const Predictor& predictor : predictors) {
            std::vector<Trajectory> levels = predictor.levels(samples);
            for (size_t i = 0; i < samples.size(); ++i)
                bySample[i].push_back(std::move(levels[i]));
        }
        for (size_t i = 0; i < samples.size(); ++i)
            sink(indices[first++], samples[i], std::move(bySample[i]));
    }
}

} // namespace solarflow
