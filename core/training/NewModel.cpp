#include "training/NewModel.h"

#include "field/Prefetcher.h"
#include "inference/Predictor.h"
#include "methods/Method.h"
#include "methods/Registry.h"

namespace solarflow {
namespace {

class MomentSums
{
public:
    /// Gaps are left out, or else count as the zeros that the network will be given.
    void add(const Field& field, bool gapsAreZero)
    {
        for (const float value : field.values()) {
            const double known = isValid(value) ? value : 0;
            m_count += isValid(value) || gapsAreZero;
            m_sum += known;
            m_squares += known * known;
        }
    }

    bool isEmpty() const { return m_count == 0; }

    /// A constant or absent channel is shifted but not scaled.
    Moments moments() const
    {
        if (isEmpty())
            return {};
        const double mean = m_sum / m_count;
        const double variance = m_squares / m_count - mean * mean;
        return {mean, variance > 1e-10 * mean * mean ? std::sqrt(variance) : 1};
    }

private:
    double m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
};

void normalise(ModelCard& card, const SampleSource& data, const std::vector<size_t>& indices,
               const Progress& progress)
{
    const std::string& wanted = card.settings.choice("channels");
    for (const auto& [quantity, coarse] : data.description().channels)
        if (wanted == "all" || wanted == (coarse ? "era5" : "satellite"))
            card.channels.push_back({quantity, {}});
    if (card.channels.empty() && wanted != "all" && wanted != "none")
        throw Error(Text::tr("%1 has none of the channels '%2'. Change the setting channels.")
                        .arg(data.name(), wanted));

    std::vector<MomentSums> channels(card.channels.size());
    MomentSums baseline;
    MomentSums residual;
    Prefetcher<Sample> loader(
        0, indices.size(), [&](size_t i) { return data.load(indices[i]); },
        std::thread::hardware_concurrency());
    for (size_t i = 0; i < indices.size(); ++i) {
        progress(Text::tr("Measuring the channels"), i, indices.size());
        const Sample sample = loader.next();
        for (size_t c = 0; c < channels.size(); ++c)
            channels[c].add(sample.condition(card.channels[c].quantity.name),
                            card.settings.choice("gaps") == "zero");
        baseline.add(sample.baseline, false);
        if (sample.reference)
            residual.add(*sample.reference - sample.baseline, false);
    }
    if (residual.isEmpty())
        throw Error(Text::tr("%1 has no reference to learn from. Choose a data set that has one.")
                        .arg(data.name()));
    for (size_t c = 0; c < channels.size(); ++c)
        card.channels[c].moments = channels[c].moments();
    card.residual = residual.moments();
    card.baseline = baseline.moments();
    card.scale = data.description().sites.front().scale();
}

void inherit(ModelCard& card, const Model& from, const SampleSource& data)
{
    const ModelCard& parent = from.card();
    const MethodEntry& method = findMethod(card.method);
    if (findMethod(parent.method).family != method.family &&
        !(method.adopts && method.adopts(card.settings, parent.method, parent.settings)))
        throw Error(Text::tr("%1 is a %2 model, which a %3 run cannot start from. Choose another "
                             "model or method.")
                        .arg(from.name(), parent.method, card.method));
    requireFit(from, data);
    for (const auto& [key, value] : parent.settings.values())
        if (parent.settings.declaration(key).scope == Setting::Scope::Network &&
            card.settings.values().contains(key) && card.settings.choice(key) != value)
            throw Error(Text::tr("%1 has %2 = %3, which its weights depend on. Leave the "
                                 "setting out, or train without --from.")
                            .arg(from.name(), key, value));
    card.channels = parent.channels;
    card.residual = parent.residual;
    card.baseline = parent.baseline;
    card.scale = parent.scale;
    card.history = parent.history;
}

/// What a network learns from in one piece, it must not be given in several.
void widenWindow(ModelCard& card, const RunPlan& plan, const SampleSource& data)
{
    int side = 0;
    for (const Site& site : data.description().sites)
        side = std::max({side, site.grid.rows(), site.grid.columns()});
    if (const int crop = plan.settings.integer("crop"); crop > 0)
        side = std::min(side, crop);
    side = std::min(side, int(card.settings.declaration("window").maximum));
    if (side > card.settings.integer("window"))
        card.settings.set({{"window", std::to_string(side)}});
}

} // namespace

Model newModel(const RunPlan& plan, const SampleSource& data, const Model* from,
               const Progress& progress, size_t mostSamplesMeasured)
{
    const DataDescription& description = data.description();
    const std::vector<size_t> indices = plan.trainingSamples(data);
    ModelCard card{plan.method, Settings(modelSettings(plan.method), Preset::Compact),
                   description.target, description.bands, description.pairing};
    TrainingRecord record{description.origin, description.simulated, {}, indices.size()};
    for (const auto& [key, value] : plan.settings.values()) {
        if (card.settings.values().contains(key))
            card.settings.set({{key, value}});
        else
            record.settings[key] = value;
    }
    for (const size_t index : indices) {
        const SampleInfo& info = data.samples()[index];
        record.days[description.sites[info.site].tile].insert(info.interval.day());
    }

    if (from)
        inherit(card, *from, data);
    else
        normalise(card, data, spreadOver(indices, mostSamplesMeasured), progress);
    card.history.push_back(record);
    widenWindow(card, plan, data);

    Model model(plan.method, card, Device(), plan.settings.integer("seed"));
    requireFit(model, data);
    if (from)
        model.method().startFrom(from->method());
    return model;
}

} // namespace solarflow
