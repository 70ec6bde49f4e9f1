#include "ui/analyse/PlotViews.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/widgets/Figure.h"

#include <QGridLayout>

namespace solarflow {

ComplexityView::ComplexityView() : m_grid(new QGridLayout)
{
    auto* panels = new QWidget;
    panels->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(14);
    m_figure = new Figure("complexity", {}, panels,
                          [this] { return Plot::numbersOf({m_plots.begin(), m_plots.end()}); });
    (new QVBoxLayout(this))->addWidget(m_figure);
}

std::function<void()> ComplexityView::prepare(const Subject& subject)
{
    const Results& results = subject.results;
    const QStringList names = modelNames(results);
    QList<Plot::Content> panels;
    for (int rival = 1; rival < names.size(); ++rival) {
        const GainByComplexity gains = gainByComplexity(results, rival);
        Plot::Content content{
            .title = tr("Over %1: r = %2").arg(names[rival], numberText(gains.correlation, 10)),
            .x = {tr("Scene complexity")},
            .y = {tr("Gain in MAE (%1)").arg(unitsOf(results))},
            .placeholder = tr("Complexity needs the satellite channels."),
            .scatter = {tr("Samples"), asList(gains.points.x), asList(gains.points.y),
                        asList(gains.samples), rival,
                        [data = results.data](size_t index) { return sceneText(*data, index); }}};
        if (const Curve bins = gains.binned(); !bins.x.empty())
            content.lines << Plot::Line{tr("Binned mean ± standard error"),
                                        asList(bins.x),
                                        asList(bins.y),
                                        textColour,
                                        false,
                                        true,
                                        asList(bins.errors)};
        panels << content;
    }
    if (panels.isEmpty())
        panels << Plot::Content{.title = {},
                                .placeholder = tr("Choose a second model to compare with.")};
    return [=, this] {
        m_figure->setTitle(tr("What %1 gains on each sample").arg(names.first()));
        showPanels(panels);
    };
}

void ComplexityView::showPanels(const QList<Plot::Content>& panels)
{
    if (panels.size() != m_plots.size()) {
        qDeleteAll(std::exchange(m_plots, {}));
        const auto columns = int(panels.size() == 3 ? 3 : std::ceil(std::sqrt(panels.size())));
        for (int i = 0; i < panels.size(); ++i) {
            auto* plot = m_plots.emplace_back(new Plot);
            m_grid->addWidget(plot, i / columns, i % columns);
            plot->show();
            connect(plot, &Plot::pointPicked, this, &AnalysisView::sceneChosen);
        }
    }
    for (int i = 0; i < panels.size(); ++i)
        m_plots[i]->setContent(panels[i]);
}

ConditionsView::ConditionsView()
{
    auto* grid = new QGridLayout(this);
    grid->setSpacing(18);
    for (const char* name : {"zenith-angle", "cloud-fraction", "month", "solar-hour"}) {
        const auto place = int(m_plots.size());
        grid->addWidget(new Figure(name, m_plots.emplace_back(new Plot)), place / 2, place % 2);
    }
}

std::function<void()> ConditionsView::prepare(const Subject& subject)
{
    const Results& results = subject.results;
    const auto by = [&](Factor factor, const QString& title, const Plot::Axis& axis) {
        return Plot::Content{
            title,
            axis,
            {tr("MAE (%1)").arg(unitsOf(results)), true},
            linesOf(results, [&](size_t model) { return maeBy(factor, results, model); }),
            {},
            tr("This data set has no such channel.")};
    };
    Plot::Axis months{.label = tr("Month"), .range = {{0.6, 12.4}}};
    for (int month = 1; month <= 12; ++month)
        months.ticks[month] = QLocale().standaloneMonthName(month, QLocale::ShortFormat);
    const QList<Plot::Content> contents{
        by(Factor::ZenithAngle, tr("Error by the sun's zenith angle"), {tr("Zenith angle (°)")}),
        by(Factor::CloudFraction, tr("Error by cloud fraction"),
           {.label = tr("Cloud fraction"), .range = {{0, 1}}}),
        by(Factor::Month, tr("Error by month"), months),
        by(Factor::SolarHour, tr("Error by local solar time"), {tr("Mean solar time (h)")})};
    return [=, this] {
        for (int i = 0; i < contents.size(); ++i)
            m_plots[i]->setContent(contents[i]);
    };
}

} // namespace solarflow
