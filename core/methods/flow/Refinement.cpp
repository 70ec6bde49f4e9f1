#include "methods/flow/Refinement.h"

#include "networks/Layers.h"

namespace solarflow {
namespace {

/// Equation 11's denominator, kept usable for a single level.
double lastLevel(const Settings& settings)
{
    return std::max(settings.integer("levels") - 1, 1);
}

/// One random level, from a noisy state on the line between the base and the answer.
Tensor pathLoss(const Correction& correct, const Tensor& base, const Batch& batch, Noise& noise,
                const Settings& settings)
{
    const Tensor alpha =
        (noise.uniform(base) * settings.integer("levels")).floor() / lastLevel(settings);
    const double sigmaMax = settings.number("sigma_max");
    const Tensor sigma = sigmaMax * at::pow(settings.number("sigma_min") / sigmaMax, alpha); // (16)
    const Tensor state = at::lerp(base, batch.residual, asMaps(alpha)) +                     // (12)
                         asMaps(sigma) * noise.normal(base);                                 // (15)
    return estimateLoss(correct(state, base, alpha), batch, settings);                       // (18)
}

/// Every level, on the states that prediction really passes through, later ones weighted more.
Tensor unrolledLoss(const Correction& correct, const Tensor& base, const Batch& batch,
                    const Settings& settings)
{
    std::vector<Tensor> weighted;
    refine(correct, base, settings, [&](const Tensor& level) {
        weighted.push_back(double(weighted.size() + 1) * estimateLoss(level, batch, settings));
    });
    return at::stack(weighted).mean() * 2 / double(weighted.size() + 1);
}

} // namespace

std::vector<Setting> refinementSettings()
{
    using enum Setting::Scope;
    using enum Setting::Type;
    return {
        {"levels", Network, Integer, "8", "8", Text::tr("Refinement levels."), 1, 32},
        {"states",
         Training,
         Choice,
         "unrolled",
         "path",
         Text::tr(
             "Train the refiner on its own outputs, or on noisy states on the way to the answer."),
         0,
         0,
         {"unrolled", "path"}},
        {"sigma_max", Training, Number, "0.35", "0.35",
         Text::tr("Noise on the first level's path state."), 1e-6, 10},
        {"sigma_min", Training, Number, "0.01", "0.01",
         Text::tr("Noise on the last level's path state."), 1e-6, 10},
        {"update",
         Prediction,
         Choice,
         "literal",
         "literal",
         Text::tr("Each level starts from the last one's result (literal), or from a point between "
                  "the generator's result and that (anchored)."),
         0,
         0,
         {"literal", "anchored"}},
        {"strength", Prediction, Number, "1", "1",
         Text::tr("How far a level moves towards its estimate."), 0.01, 1},
    };
}

std::vector<StepLabel> refinedSteps(const Settings& settings, int count)
{
    std::vector<StepLabel> steps = flowSteps(settings);
    for (int k = 1; k <= count; ++k)
        steps.push_back({Text::tr("Level %1 of %2").arg(k, count), Text::tr("Refinement"), k, k});
    return steps;
}

void refine(const Correction& correct, const Tensor& base, const Settings& settings,
            const StepSink& sink)
{
    const bool isAnchored = settings.choice("update") == "anchored";
    Tensor level = base; // (21)
    for (int k = 0; k < settings.integer("levels"); ++k) {
        const double alpha = k / lastLevel(settings);
        // Anchoring puts the state where path training put it, with the last level as the answer.
        const Tensor state = isAnchored ? at::lerp(base, level, alpha) : level;
        const Tensor estimate =
            correct(state, base, at::full({base.size(0)}, alpha, base.options())); // (22)
        level = at::lerp(level, estimate, settings.number("strength"));            // (23)
        sink(level);
    }
}

Tensor refinementLoss(const Correction& correct, const Tensor& base, const Batch& batch,
                      Noise& noise, const Settings& settings)
{
    if (settings.choice("states") == "path")
        return pathLoss(correct, base, batch, noise, settings);
    return unrolledLoss(correct, base, batch, settings);
}

} // namespace solarflow
