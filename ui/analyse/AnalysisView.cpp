#include "ui/analyse/AnalysisView.h"

#include "ui/Wording.h"

namespace solarflow {

QStringList AnalysisView::modelNames(const Results& results)
{
    QStringList names;
    for (size_t i = 0; i < results.models.size(); ++i)
        names << markedIfTrained(QString::fromStdString(results.models[i].name),
                                 results.samplesTrainedOn(i) > 0);
    return names;
}

QString AnalysisView::unitsOf(const Results& results)
{
    return unitsText(results.data->description().target.units);
}

double AnalysisView::errorScaleOf(const Results& results)
{
    const double baseline = results.scenes.front()->facts->baseline.mae();
    return !isGeographic(results) && baseline > 0 ? 3 * baseline : results.range / 20;
}

Sheet::Entry AnalysisView::errorEntry(double value, const Results& results)
{
    return {numberText(value, errorScaleOf(results)), value};
}

Sheet::Entry AnalysisView::percentEntry(double share)
{
    return {QLocale().toString(100 * share, 'f', 0), 100 * share};
}

QList<Plot::Line> AnalysisView::linesOf(const Results& results,
                                        const std::function<Curve(size_t)>& curveOf, bool hasDots)
{
    const QStringList names = modelNames(results);
    QList<Plot::Line> lines;
    for (int model = 0; model < names.size(); ++model)
        if (const Curve curve = curveOf(model); !curve.x.empty())
            lines << Plot::Line{names[model], asList(curve.x), asList(curve.y),
                                model,        false,           hasDots};
    return lines;
}

} // namespace solarflow
