#include "evaluation/Evaluation.h"

#include "evaluation/ScoreCache.h"
#include "formats/Cache.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace solarflow {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto betweenPartials = 300ms;
constexpr auto betweenSaves = 60s;

/// What the cache has of one model, or of the reference.
template <typename Record>
struct Cached
{
    Cached(const fs::path& folder, Random key, const Perception& perception)
        : ledger(folder, key.fork("ledger").next()),
          features(folder, key.fork(perception.inceptionFingerprint()).next())
    {
    }

    Ledger<Record> ledger;
    FeatureFile features;
};

fs::path preparedCache()
{
    const fs::path folder = cacheFolder() / "scores";
    fs::create_directories(folder);
    pruneScoreCache(folder);
    return folder;
}

/// The middle one of each site and split.
std::set<size_t> examplesAmong(const std::vector<size_t>& indices, const SampleSource& data)
{
    std::map<std::pair<int, Split>, std::vector<size_t>> groups;
    for (const size_t index : indices)
        groups[{data.samples()[index].site, data.samples()[index].split}].push_back(index);
    std::set<size_t> examples;
    for (const auto& [key, group] : groups)
        examples.insert(group[group.size() / 2]);
    return examples;
}

Random keyOf(const SampleSource& data, const std::vector<Station>& stations)
{
    Random key(contentFingerprint(data));
    for (const Station& station : stations)
        key = key.fork(station.tile)
                  .fork(std::bit_cast<uint64_t>(station.latitude))
                  .fork(std::bit_cast<uint64_t>(station.longitude));
    return key;
}

class Evaluator
{
public:
    Evaluator(std::span<const Predictor> predictors, Results outline,
              const EvaluationOptions& options)
        : m_predictors(predictors), m_options(options), m_perception(options.perception),
          m_results(std::move(outline)), m_data(*m_results.data),
          m_indices(m_data.indices(options.split)), m_examples(examplesAmong(m_indices, m_data)),
          m_dataKey(keyOf(m_data, options.stations)), m_reference(m_folder, m_dataKey, m_perception)
    {
        for (const Predictor& predictor : predictors)
            m_models.emplace_back(m_folder, m_dataKey.fork(predictor.fingerprint()), m_perception);
    }

    Results run(const Progress& progress)
    {
        // By the models that they lack.
        std::map<std::vector<size_t>, std::vector<size_t>> pending;
        for (const size_t index : scatteredIndices()) {
            if (const std::vector<size_t> models = modelsToRun(index); models.empty())
                complete(index);
            else
                pending[models].push_back(index);
        }
        try {
            for (const auto& [models, indices] : pending)
                compute(models, indices, progress);
        } catch (const Cancelled&) {
            save();
            throw;
        }
        save();
        Results results = snapshot();
        if (m_perception.hasInception() && m_indices.size() > 1)
            addFid(results, progress);
        return results;
    }

private:
    /// The examples, then the rest by the golden ratio, so that any first part is spread evenly.
    std::vector<size_t> scatteredIndices() const
    {
        std::vector<size_t> order = m_indices;
        std::ranges::sort(order, {}, [this](size_t index) {
            const double turns = double(index) * std::numbers::phi;
            return turns - std::floor(turns) - double(m_examples.count(index));
        });
        return order;
    }

    template <typename Record>
    bool lacks(const Cached<Record>& cached, size_t index) const
    {
        return !cached.ledger.find(index) ||
               (m_perception.hasInception() && cached.features.find(index).empty());
    }

    std::vector<size_t> modelsToRun(size_t index) const
    {
        std::vector<size_t> models;
        for (size_t i = 0; i < m_models.size(); ++i)
            if (lacks(m_models[i], index) ||
                (m_perception.hasLpips() &&
                 m_models[i].ledger.find(index)->lpipsWeights != m_perception.lpipsFingerprint()))
                models.push_back(i);
        if (models.empty() && lacks(m_reference, index))
            models.push_back(0);
        return models;
    }

    void compute(const std::vector<size_t>& models, const std::vector<size_t>& indices,
                 const Progress& progress)
    {
        std::vector<Predictor> predictors;
        predictors.reserve(models.size());
        for (const size_t model : models)
            predictors.push_back(m_predictors[model]);
        const auto record = [&](size_t index, const Sample& sample,
                                const std::vector<Estimates>& all) {
            score(index, sample, models, all);
            complete(index);
        };
        predictEach(predictors, m_data, indices, record, [&](const Text&, size_t, size_t) {
            progress(Text::tr("Scoring"), m_scenes.size(), m_indices.size());
            if (Clock::now() > m_nextSave)
                save();
            if (m_options.onPartial && !m_scenes.empty() && Clock::now() > m_nextPartial) {
                m_options.onPartial(snapshot());
                m_nextPartial = Clock::now() + betweenPartials;
            }
        });
    }

    void score(size_t index, const Sample& sample, const std::vector<size_t>& models,
               const std::vector<Estimates>& estimates)
    {
        if (!sample.reference)
            throw Error(Text::tr("%1 has no reference to score against. Use 'solarflow predict'.")
                            .arg(m_data.name()));
        const Field& reference = *sample.reference;
        const SampleInfo& info = m_data.samples()[index];
        const auto keepFields = [&](auto& cached, const Field& field) {
            if (m_examples.contains(index))
                cached.ledger.fields(info).example = field;
            if (m_perception.hasInception())
                cached.features.set(index,
                                    m_perception.features(field, reference, m_results.range));
        };
        const auto atStations = [&](const Field& field) {
            std::vector<float> values;
            for (const Station& station : m_options.stations)
                if (station.tile == sample.site.tile)
                    values.push_back(station.valueOf(field, sample.site.grid));
            return values;
        };
        if (lacks(m_reference, index)) {
            keepFields(m_reference, reference);
            SceneFacts facts = SceneFacts::of(sample);
            facts.baselineAtStations = atStations(sample.baseline);
            facts.referenceAtStations = atStations(reference);
            m_reference.ledger.set(index, std::move(facts));
        }
        const auto lpips = m_perception.hasLpips()
                               ? m_perception.distanceFrom(reference, m_results.range)
                               : nullptr;
        for (size_t i = 0; i < models.size(); ++i) {
            Cached<Score>& cached = m_models[models[i]];
            const Field& result = estimates[i].result();
            const auto earlier = cached.ledger.find(index);
            Score score = earlier ? *earlier : Score::of(estimates[i], reference, m_results.range);
            score.atStations = atStations(result);
            if (lpips) {
                score.lpips = lpips(result);
                score.lpipsWeights = m_perception.lpipsFingerprint();
            }
            if (lacks(cached, index))
                keepFields(cached, result);
            if (!earlier)
                cached.ledger.fields(info).addErrors(result, reference);
            cached.ledger.set(index, std::move(score));
        }
    }

    void complete(size_t index)
    {
        ScoredScene scene{index, m_data.samples()[index], m_reference.ledger.find(index)};
        for (size_t i = 0; i < m_models.size(); ++i) {
            scene.scores.push_back(m_models[i].ledger.find(index));
            scene.wasTrainedOn.push_back(
                m_predictors[i].model().card().hasLearned(m_data.description(), scene.info));
        }
        m_scenes[index] = std::make_shared<const ScoredScene>(std::move(scene));
    }

    std::shared_ptr<const Field> meanError(const Ledger<Score>& ledger, int site) const
    {
        const DataDescription& description = m_data.description();
        Field mean(description.sites[site].grid, 0, description.bands);
        Field counts = mean;
        for (const auto& [key, fields] : ledger.allFields())
            if (key == std::pair(site, m_options.split.value_or(key.second)))
                for (size_t i = 0; i < fields.counts.size(); ++i) {
                    mean[i] += fields.errorSums[i];
                    counts[i] += fields.counts[i];
                }
        for (size_t i = 0; i < mean.size(); ++i)
            mean[i] /= counts[i];
        return std::make_shared<Field>(std::move(mean));
    }

    Results snapshot()
    {
        Results results = m_results;
        for (const auto& [index, scene] : m_scenes) {
            results.scenes.push_back(scene);
            std::optional<size_t>& example = results.sites[scene->info.site].example;
            if (m_examples.contains(index) &&
                (!example || m_data.samples()[*example].split < scene->info.split))
                example = index;
        }
        for (auto& [site, maps] : results.sites) {
            const auto exampleOf = [&](auto& cached) {
                return maps.example
                           ? std::make_shared<Field>(
                                 cached.ledger.fields(m_data.samples()[*maps.example]).example)
                           : nullptr;
            };
            maps.exampleReference = exampleOf(m_reference);
            for (Cached<Score>& model : m_models) {
                maps.meanErrors.push_back(meanError(model.ledger, site));
                maps.exampleResults.push_back(exampleOf(model));
            }
        }
        return results;
    }

    void addFid(Results& results, const Progress& progress) const
    {
        const auto cloudOf = [&](const FeatureFile& file) {
            return FeatureCloud(m_indices.size(),
                                [&](size_t i) { return file.find(m_indices[i]); });
        };
        if (m_options.onPartial)
            m_options.onPartial(results);
        const FeatureCloud reference = cloudOf(m_reference.features);
        for (size_t i = 0; i < m_models.size(); ++i) {
            progress(Text::tr("Computing FID"), i, m_models.size());
            results.models[i].fid = cloudOf(m_models[i].features).distanceTo(reference);
        }
    }

    void save()
    {
        m_reference.ledger.save();
        for (Cached<Score>& model : m_models)
            model.ledger.save();
        m_nextSave = Clock::now() + betweenSaves;
    }

    std::span<const Predictor> m_predictors;
    const EvaluationOptions& m_options;
    const Perception& m_perception;
    /// Without scenes or sites.
    Results m_results;
    const SampleSource& m_data;
    std::vector<size_t> m_indices;
    std::set<size_t> m_examples;
    fs::path m_folder = preparedCache();
    Random m_dataKey;
    Cached<SceneFacts> m_reference;
    std::vector<Cached<Score>> m_models;
    std::map<size_t, std::shared_ptr<const ScoredScene>> m_scenes;
    Clock::time_point m_nextPartial;
    Clock::time_point m_nextSave = Clock::now() + betweenSaves;
};

} // namespace

Results evaluate(std::span<const Predictor> predictors, std::shared_ptr<const SampleSource> data,
                 const EvaluationOptions& options, const Progress& progress)
{
    Results outline{.data = std::move(data),
                    .split = options.split,
                    .seed = predictors.front().seed(),
                    .members = predictors.front().members(),
                    .hasLpips = options.perception.hasLpips(),
                    .hasFid = options.perception.hasInception(),
                    .isFidStandard = options.perception.isFidStandard()};
    outline.stations = std::make_shared<std::vector<Station>>(options.stations);
    outline.total = requireSamples(*outline.data, options.split).size();
    outline.range = scoreRange(*outline.data);
    for (const Predictor& predictor : predictors) {
        const ModelCard& card = predictor.model().card();
        outline.models.push_back({predictor.model().name(), card.method,
                                  predictor.settings().values(), predictor.caveats(),
                                  card.learnedFromSimulation(),
                                  !card.hasPairingOf(outline.data->description())});
    }
    return Evaluator(predictors, std::move(outline), options).run(progress);
}

} // namespace solarflow
