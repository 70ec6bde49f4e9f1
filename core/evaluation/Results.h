#pragma once

#include "evaluation/Scores.h"
#include "field/Station.h"

namespace solarflow {

struct ScoredScene
{
    /// In the data set.
    size_t index = 0;
    SampleInfo info;
    std::shared_ptr<const SceneFacts> facts;
    /// For each model.
    std::vector<std::shared_ptr<const Score>> scores{};
    std::vector<bool> wasTrainedOn{};

    double mae(size_t model) const { return scores[model]->errors().mae(); }
};

struct ScoredModel
{
    std::string name;
    std::string method;
    SettingValues settings;
    /// Those of its Predictor.
    std::vector<Text> caveats;
    bool learnedFromSimulation = false;
    bool hasOtherPairing = false;
    /// Of all of the split, once that is scored; otherwise NaN.
    double fid = missing;
};

/// The few fields that are kept of a site. The vectors have one for each model.
struct SiteMaps
{
    std::vector<std::shared_ptr<const Field>> meanErrors{};
    /// The middle sample of the site's last split, with its reference, once it has been scored.
    std::optional<size_t> example{};
    std::vector<std::shared_ptr<const Field>> exampleResults{};
    std::shared_ptr<const Field> exampleReference{};
};

/// A model's name, and what must be said about it.
using ModelCaveats = std::pair<std::string, std::vector<Text>>;

/// One sentence for each caveat, which names all the models to which it applies.
std::vector<Text> gathered(const std::vector<ModelCaveats>& models);

/// An evaluation as far as it has come. Copies share what is large, and any thread may read it.
struct Results
{
    std::shared_ptr<const SampleSource> data;
    /// Empty for all samples.
    std::optional<Split> split{};
    uint64_t seed = 0;
    int members = 1;
    /// See scoreRange().
    double range = 1;
    bool hasLpips = false;
    bool hasFid = false;
    bool isFidStandard = false;
    /// Every other model is compared with the first.
    std::vector<ScoredModel> models{};
    /// Those that every model has been scored on, in the data set's order, out of `total`.
    std::vector<std::shared_ptr<const ScoredScene>> scenes{};
    size_t total = 0;
    /// By index into the data set's sites.
    std::map<int, SiteMaps> sites{};
    std::shared_ptr<const std::vector<Station>> stations = std::make_shared<std::vector<Station>>();

    /// The part at one site. It has no FID, which is comparable only at equal numbers of samples.
    Results atSite(int site) const;
    size_t samplesTrainedOn(size_t model) const;
    /// A model's caveats, and whether it was trained on these samples.
    std::vector<Text> caveats(size_t model) const;
    /// All that a reader of any table or figure of these must be told.
    std::vector<Text> notes() const;
};

} // namespace solarflow
