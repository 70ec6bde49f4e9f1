#pragma once

#include "field/SampleSource.h"
#include "methods/Registry.h"

#include <set>

namespace solarflow {

struct Moments
{
    double mean = 0;
    double deviation = 1;
};

struct ModelChannel
{
    Quantity quantity;
    Moments moments;
};

/// One spell of training.
struct TrainingRecord
{
    /// The data set's DataDescription::origin.
    std::string origin;
    bool simulated = false;
    /// The days that it learned from, by tile.
    std::map<int, std::set<Day>> days{};
    size_t samples = 0;
    SettingValues settings{};
    int steps = 0;
    /// Empty if no samples were held out.
    std::optional<double> validationMae{};
};

/// All of a model but its weights.
struct ModelCard
{
    std::string method;
    Settings settings;
    Quantity target{};
    int bands = 1;
    Pairing pairing = Pairing::Aligned;
    /// In the order in which the networks take them.
    std::vector<ModelChannel> channels{};
    Moments residual{};
    /// Oldest first; empty for a method that does not learn.
    std::vector<TrainingRecord> history{};
    /// Empty for a converted checkpoint, whose method does not use it.
    std::optional<Moments> baseline{};
    /// The Site::scale() of what it first learned from.
    double scale = 1;

    bool learnedFromSimulation() const;
    bool isUnvalidated() const { return !history.empty() && !history.back().validationMae; }
    bool hasLearned(const DataDescription& data, const SampleInfo& sample) const;
    bool hasPairingOf(const DataDescription& data) const
    {
        return history.empty() || pairing == data.pairing;
    }
    /// Whether its conditions have a channel that marks filled gaps.
    bool marksGaps() const { return !channels.empty() && settings.choice("gaps") == "fill"; }
    MethodShape shape() const;

    /// What anyone who uses its results should be told. Every output carries these.
    std::vector<Text> caveats() const;

    std::string toJson() const;
    /// Throws Error, naming `file`, if the text is damaged or from a later release.
    static ModelCard fromJson(const std::string& text, const std::filesystem::path& file);
};

/// The settings that a model of a method stores: the method's own, and how its inputs are made.
std::vector<Setting> modelSettings(const std::string& method);

} // namespace solarflow
