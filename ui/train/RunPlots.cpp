#include "ui/train/RunPlots.h"

#include "ui/train/RunTable.h"
#include "ui/widgets/LinePlot.h"

#include <QHBoxLayout>

namespace solarflow {
namespace {

constexpr qsizetype mostRuns = 4;

LinePlot::Line overSteps(const RunStatus& run, RunEvent::Kind kind, int colour)
{
    LinePlot::Line line{runName(run), {}, {}, colour, false, kind == RunEvent::Kind::Validation};
    for (const RunEvent& event : run.events)
        if (event.kind == kind && !event.values.empty()) {
            line.x << event.step;
            line.y << event.values.back();
        }
    return line;
}

LinePlot::Line overLevels(const RunStatus& run, int colour)
{
    LinePlot::Line line{runName(run), {}, {}, colour, false, true};
    if (const RunEvent* validation = run.latest(RunEvent::Kind::Validation))
        for (const double mae : validation->values) {
            line.x << double(line.y.size());
            line.y << mae;
        }
    return line;
}

} // namespace

RunPlots::RunPlots() : m_loss(new LinePlot), m_validation(new LinePlot), m_levels(new LinePlot)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(20);
    for (LinePlot* plot : {m_loss, m_validation, m_levels})
        layout->addWidget(plot, 1);
    m_loss->setObjectName("loss");
}

void RunPlots::showRuns(const RunStatus& selected, const RunStatuses& all, const QString& units)
{
    QList<const RunStatus*> runs{&selected};
    for (const auto& run : all)
        if (run.get() != &selected && runs.size() < mostRuns)
            runs << run.get();

    const LinePlot::Axis mae{units.isEmpty() ? tr("MAE") : tr("MAE (%1)").arg(units)};
    const QString noValidation = selected.plan.usesAllSamples ? tr("This run holds no samples out.")
                                                              : tr("No validation yet.");
    LinePlot::Content loss{
        tr("Training loss"), {tr("Step")}, {tr("Loss (standardised)"), true}, {}, {},
        tr("No steps yet.")};
    LinePlot::Content validation{tr("Validation"), {tr("Step")}, mae, {}, {}, noValidation};
    LinePlot::Content levels{tr("Latest validation by level"),
                             {tr("Level (0 is the generator)")},
                             mae,
                             {},
                             {},
                             noValidation};
    const auto add = [](LinePlot::Content& content, const LinePlot::Line& line) {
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
