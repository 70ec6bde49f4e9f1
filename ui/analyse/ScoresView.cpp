#include "ui/analyse/ScoresView.h"

#include "evaluation/Report.h"
#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/widgets/Figure.h"

#include <QHBoxLayout>

#include <future>

namespace solarflow {
namespace {

Sheet::Entry withInterval(const Estimate& estimate, double scale)
{
    const auto [value, low, high] = estimate;
    return {numberText(value, scale), value, low, high,
            std::isnan(low)
                ? QString()
                : ScoresView::tr("%1 to %2").arg(numberText(low, scale), numberText(high, scale))};
}

/// CSV has the logarithm, since the probability itself may be too small for a number.
Sheet::Entry probability(double log10P)
{
    if (log10P > -3)
        return {numberText(std::pow(10, log10P), 1), log10P};
    const double exponent = std::floor(log10P + 0.002);
    return {QString("%1 × %2").arg(numberText(std::pow(10, log10P - exponent), 100),
                                   powerOfTenText(int(exponent))),
            log10P};
}

Curve numbered(std::vector<double> values)
{
    Curve curve{std::vector<double>(values.size()), std::move(values)};
    std::ranges::iota(curve.x, 0);
    return curve;
}

Figure* figureOf(const QWidget* content)
{
    return static_cast<Figure*>(content->parentWidget());
}

} // namespace

ScoresView::ScoresView()
    : m_scores(new SheetView), m_tests(new SheetView), m_levels(new Plot), m_spectra(new Plot),
      m_sharpness(new Plot), m_ranks(new Plot)
{
    auto* plots = new QHBoxLayout;
    plots->setSpacing(20);
    for (const auto& [name, plot] : {std::pair("levels", m_levels),
                                     {"spectra", m_spectra},
                                     {"relative-spectra", m_sharpness},
                                     {"ranks", m_ranks}}) {
        plot->setMinimumHeight(11 * fontMetrics().height());
        plots->addWidget(new Figure(name, plot), 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    for (const auto& [name, table] : {std::pair("scores", m_scores), {"tests", m_tests}}) {
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table->setSelectionMode(QAbstractItemView::NoSelection);
        layout->addWidget(new Figure(name, {}, table));
    }
    layout->addLayout(plots, 1);
}

Sheet ScoresView::scoresOf(const Results& results, const Summary& summary)
{
    Sheet sheet{{tr("Model")}, {}, {QString()}};
    for (const QString& name : modelNames(results))
        sheet.rows.append({{name}});
    for (size_t m = 0; m < summary.measures.size(); ++m) {
        const Measure& measure = summary.measures[m];
        const auto [units, scale] = measure.unit == Measure::Unit::Target
                                        ? std::pair(unitsOf(results), errorScaleOf(results))
                                    : measure.unit == Measure::Unit::Decibel
                                        ? std::pair(tr("dB"), 10.0)
                                        : std::pair(QString(), isGeographic(results) ? 1 : 0.1);
        const QString name = translated(measure.name);
        sheet.headings << (units.isEmpty() ? QString(name).replace(", ", "\n")
                                           : name + "\n" + units);
        sheet.tips << translated(measure.definition);
        for (int model = 0; model < sheet.rows.size(); ++model) {
            sheet.rows[model] << withInterval(summary.scores[model][m], scale);
            sheet.rows[model].last().isBest = summary.isBest(model, m);
        }
    }
    const QString unavailable = tr("Not computed: it needs pretrained weights. Turn on LPIPS and "
                                   "FID, or run 'solarflow fetch'.");
    if (!results.hasLpips) {
        sheet.headings << tr("LPIPS");
        sheet.tips << unavailable;
        for (QList<Sheet::Entry>& row : sheet.rows)
            row << Sheet::Entry{tr("n/a"), missing};
    }
    sheet.headings << translated(fidName(results)).replace(", ", "\n");
    sheet.tips << (results.hasFid ? tr("The Fréchet Inception distance, once the whole split is "
                                       "scored. It depends on the number of samples.")
                                  : unavailable);
    double least = missing;
    for (const ScoredModel& model : results.models)
        least = std::fmin(least, model.fid);
    for (int model = 0; model < sheet.rows.size(); ++model) {
        const double fid = results.models[model].fid;
        sheet.rows[model] << Sheet::Entry{.text = results.hasFid ? numberText(fid, 100) : tr("n/a"),
                                          .value = fid,
                                          .isBest = fid == least && sheet.rows.size() > 1};
    }
    return sheet;
}

Sheet ScoresView::testsOf(const Results& results, const Summary& summary)
{
    const QString inCsv = " " + tr("CSV files have its logarithm to base 10.");
    Sheet sheet{{tr("Rival"), withUnits(tr("Mean gain"), unitsOf(results)), tr("Samples won (%)"),
                 tr("Wilcoxon W"), tr("p, by sample"),
                 isGeographic(results) ? tr("p, by site and day") : tr("p, by case"),
                 tr("r with complexity")},
                {},
                {{},
                 tr("The rival's MAE minus the first model's, averaged over samples."),
                 tr("The share of samples on which the first model has the lower MAE."),
                 tr("The smaller sum of signed ranks."),
                 tr("The paper's two-sided test. Hours of one day are correlated, so it overstates "
                    "the evidence.") +
                     inCsv,
                 tr("The same test on the mean gain of each site and day.") + inCsv,
                 tr("Pearson's correlation between gain and scene complexity.")}};
    const QStringList names = modelNames(results);
    for (int rival = 1; rival < names.size(); ++rival) {
        const auto& [gain, winRate, test, testOfDays, correlation] = summary.comparisons[rival - 1];
        sheet.rows.append({{names[rival]},
                           withInterval(gain, errorScaleOf(results)),
                           percentEntry(winRate),
                           {QLocale().toString(test.statistic, 'f', QLocale::FloatingPointShortest),
                            test.statistic},
                           probability(test.log10P),
                           probability(testOfDays.log10P),
                           {numberText(correlation, 10), correlation}});
    }
    if (!isGeographic(results)) {
        sheet.headings.removeLast();
        for (QList<Sheet::Entry>& row : sheet.rows)
            row.removeLast();
    }
    return sheet;
}

Plot::Content ScoresView::levelsOf(const Results& results)
{
    // A model of one step would flatten the others' curves, and its score is in the table.
    const auto refined = [&](size_t model) {
        const std::vector<double> errors = maeByLevel(results, model);
        return errors.size() > 1 ? numbered(errors) : Curve();
    };
    return {tr("Error by level"),
            {tr("Level (0 is the generator)")},
            {withUnits(tr("MAE"), unitsOf(results))},
            linesOf(results, refined)};
}

Plot::Content ScoresView::spectraOf(const Results& results)
{
    const Grid& grid = results.data->description().sites.front().grid;
    Plot::Content content{
        tr("Power spectrum"),
        {wavelengthLabel(grid), true, true},
        {powerLabel(grid, unitsOf(results)), true},
        linesOf(results, [&](size_t model) { return meanSpectrum(results, model); }, false)};
    const Curve reference = meanSpectrum(results, std::nullopt);
    content.lines << Plot::Line{tr("Reference"), asList(reference.x), asList(reference.y),
                                textColour, true};
    if (const auto [least, most] = std::ranges::minmax_element(reference.y);
        least != reference.y.end() && *least > 0)
        content.y.range = {*least / 30, *most * 3};
    return content;
}

Plot::Content ScoresView::sharpnessOf(Plot::Content spectra)
{
    const QList<double> reference = spectra.lines.last().y;
    for (Plot::Line& line : spectra.lines)
        std::ranges::transform(line.y, reference, line.y.begin(), std::divides());
    spectra.title = tr("Power relative to the reference");
    spectra.y = {.label = tr("Ratio"), .range = {{0, 2}}};
    return spectra;
}

Plot::Content ScoresView::ranksOf(const Results& results)
{
    const auto percent = [&](size_t model) {
        Curve curve = numbered(rankHistogram(results, model));
        for (double& share : curve.y)
            share *= 100;
        return curve;
    };
    Plot::Content content{tr("Rank histogram"),
                          {tr("Members below the reference")},
                          {tr("Cells (%)")},
                          linesOf(results, percent)};
    const double flat = 100.0 / (results.members + 1);
    content.lines << Plot::Line{
        tr("Calibrated"), {0, double(results.members)}, {flat, flat}, textColour, true};
    return content;
}

std::function<void()> ScoresView::prepare(const Subject& subject)
{
    const Results& results = subject.results;
    auto summing = std::async(std::launch::async, [&] { return Summary(results); });
    Plot::Content levels = levelsOf(results);
    Plot::Content spectra = spectraOf(results);
    const Summary summary = summing.get();
    return [this, scores = scoresOf(results, summary), tests = testsOf(results, summary), levels,
            spectra, ranks = ranksOf(results), hasMembers = results.members > 1,
            hasDays = isGeographic(results)] {
        m_scores->setSheet(scores);
        m_tests->setSheet(tests);
        figureOf(m_scores)->setTitle(
            hasDays ? tr("Scores, with 95% intervals from a bootstrap over days")
                    : tr("Scores, with 95% intervals from a bootstrap over cases"));
        figureOf(m_tests)->setTitle(tr("Paired tests of %1").arg(scores.rows.first().first().text));
        figureOf(m_tests)->setVisible(!tests.rows.isEmpty());
        m_levels->setContent(levels);
        figureOf(m_levels)->setVisible(!levels.lines.isEmpty());
        m_spectra->setContent(spectra);
        m_sharpness->setContent(sharpnessOf(spectra));
        m_ranks->setContent(ranks);
        figureOf(m_ranks)->setVisible(hasMembers);
    };
}

} // namespace solarflow
