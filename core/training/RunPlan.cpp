#include "training/RunPlan.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "methods/Registry.h"

#include <algorithm>

namespace solarflow {
namespace {

constexpr double mostSteps = 1e9;
constexpr double fineTuningRate = 0.25;

/// The model's settings, then the trainer's.
std::vector<Setting> runSettings(const std::string& method)
{
    using enum Setting::Scope;
    using enum Setting::Type;
    std::vector<Setting> settings = modelSettings(method);
    settings.insert(
        settings.end(),
        {{"steps", Training, Integer, "6000", "0",
          Text::tr("Length of the run; 0 leaves it to epochs."), 0, mostSteps},
         {"epochs", Training, Integer, "100", "100",
          Text::tr("Passes over the training samples, if steps is 0."), 1, 1e5},
         {"batch", Training, Integer, "8", "4", Text::tr("Samples in a step."), 1, 4096},
         {"holes", Training, Number, "0.3", "0",
          Text::tr("The share of training crops that get a hole in their fine channels, so that "
                   "real gaps leave no halo."),
          0, 1},
         {"glints", Training, Number, "0", "0",
          Text::tr("Brighten and darken patches of the reflectances by up to about this share, so "
                   "that a model from simulated skies bears real ones."),
          0, 0.3},
         {"crop", Training, Integer, "48", "0",
          Text::tr("Learn from random squares of this many cells; 0 for whole tiles."), 0, 4096},
         {"optimiser",
          Training,
          Choice,
          "muon",
          "adamw",
          Text::tr("Muon for the hidden layers and AdamW for the rest, or AdamW for all."),
          0,
          0,
          {"muon", "adamw"}},
         {"learning_rate", Training, Number, "0.002", "2e-5",
          Text::tr("The learning rate at its peak."), 1e-9, 1e3},
         {"schedule",
          Training,
          Choice,
          "cosine",
          "constant",
          Text::tr("Warm the rate up and let it fall along a cosine, or keep it constant."),
          0,
          0,
          {"cosine", "constant"}},
         {"precision",
          Training,
          Choice,
          "auto",
          "auto",
          Text::tr("The networks' arithmetic while they learn. auto is bf16 on a GPU that has it, "
                   "and otherwise fp32."),
          0,
          0,
          {"auto", "fp32", "bf16"}},
         {"weight_decay", Training, Number, "1e-4", "1e-4",
          Text::tr("How fast the weights shrink, as a multiple of the learning rate."), 0, 1},
         {"clip_norm", Training, Number, "1", "1",
          Text::tr("The largest gradient norm of each network."), 1e-6, 1e6},
         {"average_decay", Training, Number, "0.998", "0.9999",
          Text::tr(
              "Decay of the weight average that becomes the model. It is lower early in a run."),
          0, 0.999999},
         {"validate_every", Training, Integer, "500", "0",
          Text::tr("Steps between validations; 0 for once an epoch."), 0, mostSteps},
         {"validation_samples", Training, Integer, "64", "0",
          Text::tr("The most samples to validate on; 0 for all."), 0, 1e9},
         {"patience", Training, Integer, "0", "15",
          Text::tr("Stop after this many validations without improvement; 0 never does."), 0, 1e6},
         {"checkpoint_every", Training, Integer, "250", "1000",
          Text::tr("Steps between checkpoints."), 1, mostSteps},
         {"seed", Training, Integer, "42", "42",
          Text::tr("Determines the initial weights, the order of samples and all noise."), 0,
          2e9}});
    return settings;
}

} // namespace

std::vector<Setting> allRunSettings()
{
    std::vector<Setting> all;
    for (const MethodEntry& method : allMethods())
        for (const Setting& setting : runSettings(method.name))
            if (!std::ranges::contains(all, setting.key, &Setting::key))
                all.push_back(setting);
    return all;
}

RunPlan planRun(const std::string& method, Preset preset, const ModelCard* from)
{
    MethodEntry entry = findMethod(method);
    if (!entry.learns())
        throw Error(
            Text::tr("%1 has nothing to learn. Use it directly, with --model %1.").arg(entry.name));
    Settings settings(runSettings(method), preset);
    settings.set(entry.defaults[preset]);
    if (from) {
        const bool isSameMethod = from->method == entry.name;
        // An encoder that was held back on the model's own data must be free to adapt to new data.
        for (const auto& [key, value] : from->settings.values())
            if (settings.values().contains(key) && key != "generator_rate" &&
                (isSameMethod || settings.declaration(key).scope == Setting::Scope::Network))
                settings.set({{key, value}});
        settings.set(entry.fineTuningDefaults);
        if (isSameMethod && preset == Preset::Compact)
            settings.set({{"learning_rate",
                           formatNumber(fineTuningRate * settings.number("learning_rate"), 6)}});
    }
    return {{}, entry.name, settings};
}

Preset nearestPreset(const ModelCard* card)
{
    int lead = 0;
    if (card)
        for (const Setting& setting : card->settings.declarations())
            if (const std::string& value = card->settings.choice(setting.key);
                setting.scope == Setting::Scope::Network)
                lead += int(value == setting.paper) - int(value == setting.compact);
    return lead > 0 ? Preset::Paper : Preset::Compact;
}

std::optional<RunPlan> RunPlan::generatorPlan() const
{
    const std::string generator = findMethod(method).generator;
    if (generator.empty())
        return std::nullopt;
    RunPlan plan{dataset, generator, Settings(runSettings(generator), Preset::Compact),
                 usesAllSamples};
    for (const Setting& setting : plan.settings.declarations())
        plan.settings.set({{setting.key, settings.choice(setting.key)}});
    return plan;
}

std::vector<size_t> RunPlan::trainingSamples(const SampleSource& data) const
{
    std::vector<size_t> indices =
        data.indices(usesAllSamples ? std::nullopt : std::optional(Split::Train));
    if (indices.empty())
        throw Error(Text::tr("%1 has too few days for a training split. Import more days, or pass "
                             "--split all, which marks the model as unvalidated.")
                        .arg(data.name()));
    return indices;
}

std::vector<size_t> RunPlan::validationSamples(const SampleSource& data) const
{
    if (usesAllSamples)
        return {};
    const std::vector<size_t> all = data.indices(Split::Validation);
    const int most = settings.integer("validation_samples");
    return most == 0 ? all : spreadOver(all, most);
}

int RunPlan::totalSteps(size_t trainingSampleCount) const
{
    if (const int steps = settings.integer("steps"); steps > 0)
        return steps;
    const double steps =
        settings.number("epochs") * double(trainingSampleCount) / settings.number("batch");
    return int(std::min(std::ceil(steps), mostSteps));
}

uint64_t fingerprintOf(const SampleSource& data)
{
    const DataDescription& description = data.description();
    Random hash = Random(0).fork(description.origin).fork(pairingKey(description.pairing));
    for (const auto& [site, interval, split] : data.samples())
        hash = hash.fork(description.sites[site].tile)
                   .fork(secondsSince1970(interval.start))
                   .fork(int(split));
    return hash.next();
}

} // namespace solarflow
