#pragma once

#include "evaluation/Metrics.h"
#include "field/ErrorSums.h"
#include "field/Trajectory.h"
#include "inference/Predictor.h"
#include "ui/maps/ColourScale.h"
#include "ui/state/SceneScales.h"

#include <QImage>

#include <memory>

// What the pages show. It is prepared off the GUI thread, and never changes afterwards.

namespace solarflow {

/// A field with all that is shown about it.
struct Measured
{
    std::shared_ptr<const Field> field;
    Spectrum spectrum{};
    /// Against the reference; NaN without one.
    ErrorSums errors{};
    double ssim = missing;
    /// For a step: the mean size of its difference from the one before.
    double meanChange = missing;
    QImage thumbnail{};
};

struct SceneChannel
{
    Quantity quantity;
    std::shared_ptr<const Field> field;
    ColourScale scale;
};

struct Scene
{
    Scene(const SampleSource& data, size_t index, const SceneScales& scales);

    Measured measure(Field field) const;
    /// What numberText() needs for the decimals that an error in this scene deserves.
    double errorMagnitude() const;
    /// With those decimals, and its units.
    QString errorText(double value) const;

    SampleInfo info;
    Sample sample;
    bool isSimulated;
    QString baselineName;
    QString units;
    /// See scoreRange().
    double range;

    ColourScale valueScale;
    /// How far the error maps reach. It and the scales hold while the step or the model changes.
    double errorSize;
    ColourScale errorScale;
    ColourScale changeScale;
    Measured baseline;
    std::optional<Measured> reference;
    std::vector<SceneChannel> channels;
};

/// A model's trajectory on a scene, as far as it has come.
struct Prediction
{
    std::vector<StepLabel> labels{};
    /// The steps so far.
    std::vector<Measured> steps{};
    /// With the settings that were used.
    std::shared_ptr<const ModelCard> card{};
    bool wasTrainedOnScene = false;
    /// Set both when the model was refused for it and when it ran nonetheless.
    bool hasOtherPairing = false;
    std::vector<Text> caveats{};
    QString model{};
    uint64_t seed = 0;

    /// With no steps yet.
    static Prediction begunBy(const Predictor& predictor, const SampleSource& data,
                              const SampleInfo& scene);

    void add(const Scene& scene, Field step);
    bool isComplete() const { return !labels.empty() && steps.size() == labels.size(); }
};

/// The scale on which a sample's own quantity is drawn.
ColourScale valueScaleOf(const Sample& sample, const Quantity& target);

/// A small picture of a field.
QImage thumbnailOf(const Field& field, const ColourScale& scale);

} // namespace solarflow
