#include "ui/present/StepSlides.h"

#include "ui/Wording.h"
#include "ui/explore/StepPlots.h"
#include "ui/state/SceneNotes.h"

namespace solarflow {
namespace {

constexpr int mostLayers = 9;

} // namespace

StepSlides::StepSlides(const DeckRequest& request, const Scene& scene, const Prediction& prediction)
    : m_request(request), m_scene(scene), m_prediction(prediction)
{
    if (request.kind == DeckRequest::Kind::Maps)
        return;
    const Field& goal = *(scene.reference ? *scene.reference : prediction.steps.back()).field;
    for (int step = -1; step < std::ssize(prediction.steps); ++step)
        m_errors.push_back(std::make_shared<Field>(*measured(step).field - goal));
}

SlideContent StepSlides::plainSlide(const DeckRequest& request, const Scene& scene,
                                    const Prediction& prediction, int step, const QString& name)
{
    const Site& site = scene.sample.site;
    SlideContent slide{QString::fromStdString(site.name),
                       tr("%1 · %2 · seed %3")
                           .arg(sceneTimeText(scene.info, site.grid.isGeographic), prediction.model,
                                QString::number(prediction.seed)),
                       {},
                       site};
    for (const SceneNotes::Warning& warning : SceneNotes::warnings(&scene, {&prediction, 1}))
        if (warning.applies)
            slide.warnings << warning.text;

    const auto& field = prediction.steps[step].field;
    const Measured& other = scene.reference ? *scene.reference : scene.baseline;
    slide.maps = {
        request.showsReference && scene.reference
            ? MapPanel{tr("Reference"), other.field, scene.valueScale}
            : MapPanel{scene.baselineName, scene.baseline.field, scene.valueScale},
        {name, field, scene.valueScale},
        {scene.reference ? tr("Error (model − reference)") : tr("Change from the baseline"),
         std::make_shared<Field>(*field - *other.field), scene.errorScale}};
    return slide;
}

Deck StepSlides::deck() const
{
    Deck deck;
    for (int step = 0; step < std::ssize(m_prediction.steps); ++step) {
        SlideContent& slide =
            deck.emplace_back(plainSlide(m_request, m_scene, m_prediction, step, nameOf(step)));
        slide.scene = m_request.scenes.front();
        slide.heading = nameOf(step);
        slide.caption = whatItDoes(step) + " " + whatItChanged(step);
        slide.plot = StepPlots(m_scene, m_prediction, step).errorSoFar();
        if (m_request.kind == DeckRequest::Kind::Relief) {
            slide.maps = {slide.maps[1]};
            slide.solid = relief(step);
        } else if (m_request.kind == DeckRequest::Kind::Stack) {
            slide.maps.clear();
            slide.solid = stack(step);
        }
    }
    return deck;
}

const Measured& StepSlides::measured(int step) const
{
    return step < 0 ? m_scene.baseline : m_prediction.steps[step];
}

QString StepSlides::nameOf(int step) const
{
    return step < 0 ? m_scene.baselineName : translated(m_prediction.labels[step].name);
}

QString StepSlides::whatItDoes(int step) const
{
    const StepLabel& label = m_prediction.labels[step];
    if (m_prediction.card->history.empty())
        return tr("The coarse field is interpolated, and no network runs.");
    if (m_prediction.labels.size() == 1)
        return tr("One pass of the network adds fine detail to the baseline.");
    if (!label.level)
        return label.number == 0
                   ? tr("The model starts from the baseline plus random noise, which is no "
                        "estimate.")
                   : tr("The network moves the state one step towards an answer. It is not yet an "
                        "estimate.");
    if (*label.level > 0)
        return tr("The refiner looks at the last estimate beside the inputs, and corrects it.");
    return &label == &m_prediction.labels.back()
               ? tr("The last step arrives at the model's result.")
               : tr("The flow arrives at the first estimate, the generator's result.");
}

QString StepSlides::whatItChanged(int step) const
{
    const auto text = [this](double value) { return m_scene.errorText(value); };
    QString moved = tr("It moved the map by %1 on average.").arg(text(measured(step).meanChange));
    if (!m_scene.reference)
        return moved;
    const double before = measured(step - 1).errors.mae();
    const double after = measured(step).errors.mae();
    const QString score = text(before) == text(after)
                              ? tr("The mean absolute error stayed at %1.").arg(text(after))
                              : (after < before ? tr("The mean absolute error fell from %1 to %2.")
                                                : tr("The mean absolute error rose from %1 to %2."))
                                    .arg(text(before), text(after));
    return moved + " " + score;
}

Solid StepSlides::relief(int step) const
{
    // The baseline's errors set the scale, so that it holds while the relief flattens.
    const Field& first = *m_errors.front();
    const double spread =
        ErrorSums::between(Field(first.rows(), first.columns(), 0, first.bands()), first).rmse();
    const ColourScale heights =
        ColourScale::centred(spread > 0 ? 2.5 * spread : m_scene.errorSize, m_scene.units);
    return {Solid::Kind::Relief,
            m_scene.reference ? tr("Error as height") : tr("Difference from the result as height"),
            m_scene.sample.site.grid,
            {{{}, m_errors[step + 1], m_request.scales.errors ? m_scene.errorScale : heights}},
            heights.high};
}

Solid StepSlides::stack(int step) const
{
    // The steps of this stage, behind them the one that it starts from, and of many only some.
    const std::vector<StepLabel>& labels = m_prediction.labels;
    const auto isAlike = [&](const StepLabel& other) {
        return other.stage.english() == labels[step].stage.english();
    };
    const auto first = int(std::ranges::find_if(labels, isAlike) - labels.begin());
    const int last = first + int(std::ranges::count_if(labels, isAlike)) - 1;
    const int from = labels[first].number == 0 ? first : first - 1;
    const int count = std::min(last - from + 1, mostLayers);

    Solid solid{Solid::Kind::Stack,
                m_scene.reference ? tr("Error at each step")
                                  : tr("Difference from the result at each step"),
                m_scene.sample.site.grid,
                {}};
    for (int i = 0, reached = from - 1; i < count; ++i) {
        if (reached == step) {
            solid.layers.push_back({{}, nullptr, m_scene.errorScale});
            continue;
        }
        reached = std::min(from + i * (last - from) / std::max(count - 1, 1), step);
        solid.layers.push_back(
            {nameOf(reached),
             m_errors[reached + 1],
             m_scene.errorScale,
             {},
             m_scene.reference ? m_scene.errorText(measured(reached).errors.mae()) : ""});
    }
    return solid;
}

} // namespace solarflow
