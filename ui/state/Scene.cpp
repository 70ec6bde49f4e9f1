#include "ui/state/Scene.h"

#include "evaluation/Scores.h"
#include "ui/Wording.h"

namespace solarflow {
namespace {

constexpr int thumbnailSide = 128;

double errorSizeOf(const Sample& sample, const ColourScale& values)
{
    if (sample.site.grid.isGeographic)
        return values.span() / 10;
    // Interpolating a smooth field may miss by a thousandth of its range, or by a tenth.
    const double error =
        sample.reference ? ErrorSums::between(sample.baseline, *sample.reference).mae() : 0;
    return error > 0 ? 3 * error : values.span() / 50;
}

} // namespace

ColourScale valueScaleOf(const Sample& sample, const Quantity& target)
{
    std::vector<const Field*> fields{&sample.baseline};
    if (sample.reference) {
        fields.push_back(&*sample.reference);
    } else {
        // Between clouds a result is brighter than its baseline, up to the clear-sky value.
        for (const auto& [channel, field] : sample.conditions)
            if (channel.quantity.units == target.units)
                fields.push_back(&field);
    }
    return ColourScale::spanning(colourMapFor(target), fields, target.nonNegative,
                                 unitsText(target.units));
}

QImage thumbnailOf(const Field& field, const ColourScale& scale)
{
    const QImage image = scale.picture(field);
    return std::max(image.width(), image.height()) <= thumbnailSide
               ? image
               : image.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio);
}

Prediction Prediction::begunBy(const Predictor& predictor, const SampleSource& data,
                               const SampleInfo& scene)
{
    const auto card = std::make_shared<ModelCard>(predictor.model().card());
    card->settings = predictor.settings();
    return {predictor.steps(),
            {},
            card,
            card->hasLearned(data.description(), scene),
            !card->hasPairingOf(data.description()),
            predictor.caveats(),
            QString::fromStdString(predictor.model().name()),
            predictor.seed()};
}

void Prediction::add(const Scene& scene, Field step)
{
    Measured measured = scene.measure(std::move(step));
    measured.meanChange =
        ErrorSums::between(*measured.field, *(steps.empty() ? scene.baseline : steps.back()).field)
            .mae();
    steps.push_back(std::move(measured));
}

Scene::Scene(const SampleSource& data, size_t index, const SceneScales& scales)
    : info(data.samples()[index]), sample(data.load(index)),
      isSimulated(data.description().simulated), baselineName(baselineTitle(data.description())),
      units(unitsText(data.description().target.units)),
      range(scales.range ? *scales.range : scoreRange(data)),
      valueScale(valueScaleOf(sample, data.description().target)),
      errorSize(errorSizeOf(sample, valueScale)),
      errorScale(ColourScale::centred(errorSize, units)),
      changeScale(ColourScale::centredLogarithmic(errorSize, units))
{
    if (scales.values)
        std::tie(valueScale.low, valueScale.high) = *scales.values;
    if (scales.errors)
        errorScale = {ColourMap::Diverging, -*scales.errors, *scales.errors, units};
    baseline = measure(sample.baseline);
    if (sample.reference)
        reference = measure(*sample.reference);
    for (const Condition& condition : sample.conditions) {
        const Quantity& quantity = condition.channel.quantity;
        const auto field = std::make_shared<Field>(sample.condition(quantity.name));
        channels.push_back({quantity, field,
                            ColourScale::spanning(ColourMap::Grey, {field.get()}, false,
                                                  unitsText(quantity.units))});
    }
}

double Scene::errorMagnitude() const
{
    return std::min(10 * errorSize, 999.0);
}

QString Scene::errorText(double value) const
{
    return valueText(value, errorMagnitude(), units);
}

Measured Scene::measure(Field field) const
{
    Measured measured{std::make_shared<Field>(std::move(field))};
    const Field& values = *measured.field;
    measured.spectrum = radialSpectrum(values, sample.reference ? *sample.reference : values);
    measured.thumbnail = thumbnailOf(values, valueScale);
    if (sample.reference) {
        measured.errors = ErrorSums::between(values, *sample.reference);
        measured.ssim = structuralSimilarity(values, *sample.reference, range);
    }
    return measured;
}

} // namespace solarflow
