#include "ui/train/RunPlots.h"

#include "ui/train/RunTable.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Plot.h"

#include <QHBoxLayout>

namespace solarflow {
namespace {

constexpr qsizetype mostRuns = 4;

Plot::Line overSteps(const RunStatus& run, RunEvent::Kind kind, int colour)
{
    Plot::Line line{runName(run), {}, {}, colour, false, kind == RunEvent::Kind::Validation};
    for (const RunEvent& event : run.events)
        if (event.kind == kind && !event.values.empty()) {
            line.x << event.step;
            line.y << event.values.back();
        }
    return line;
}

Plot::Line overLevels(const RunStatus& run, int colour)
{
    Plot::Line line{runName(run), {}, {}, colour, false, true};
    if (const RunEvent* validation = run.latest(RunEvent::Kind::Validation))
        for (const double mae : validation->values) {
            line.x << double(line.y.size());
            line.y << mae;
        }
    return line;
}

} // namespace

RunPlots::RunPlots() : m_loss(new Plot), m_validation(new Plot), m_levels(new Plot)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(20);
    for (const auto& [name, plot] : {std::pair("training-loss", m_loss),
                                     {"validation", m_validation},
                                     {"validation-levels", m_levels}})
        layout->addWidget(new Figure(name, plot), 1);
    m_loss->setObjectName("loss");
}

void RunPlots::showRuns(const RunStatus& selected, const RunStatuses& all, const QString& units)
{
    QList<const RunStatus*> runs{&selected};
    for (const auto& run : all)
        if (run.get() != &selected && runs.size() < mostRuns)
            runs << run.get();

    const Plot::Axis mae{units.isEmpty() ? tr("MAE") : tr("MAE (%1)").arg(units)};
    const QString noValidation = selected.plan.usesAllSamples ? tr("This run holds no samples out.")
                                                              : tr("No validation yet.");
    Plot::Content loss{tr("Training loss"), {tr("Step")}, {tr("Loss (standardised)"), true}, {}, {},
                       tr("No steps yet.")};
    Plot::Content validation{tr("Validation"), {tr("Step")}, mae, {}, {}, noValidation};
    Plot::Content levels{tr("Latest validation by level"),
                         {tr("Level (0 is the generator)")},
                         mae,
                         {},
                         {},
                         noValidation};
    const auto add = [](Plot::Content& content, const Plot::Line& line) {
        if (!line.x.isEmpty())
            content.lines << line;
    };
    for (int i = 0; i < runs.size(); ++i) {
        add(loss, overSteps(*runs[i], RunEvent::Kind::Loss, i));
        add(validation, overSteps(*runs[i], RunEvent::Kind::Validation, i));
        add(levels, overLevels(*runs[i], i));
    }
    m_loss->setContent(loss);
    m_validation->setContent(validation);
    m_levels->setContent(levels);
}

} // namespace solarflow
