#pragma once

#include "evaluation/Breakdown.h"
#include "ui/widgets/Plot.h"

namespace solarflow {

/// One tab of the Analyse page, which is also one section of the written report.
class AnalysisView : public QWidget
{
    Q_OBJECT

public:
    struct Subject
    {
        /// At the chosen site, if there is one. It has at least one scene.
        Results results;

        std::optional<int> site;
    };

    /// Whether it has a tab for these.
    virtual bool appliesTo(const Results& /*results*/) const { return true; }
    /// Whether the chosen site only marks a part of it, and filters nothing.
    virtual bool showsAllSites() const { return false; }
    /// Runs off the GUI thread, so it must not touch the view. What it returns is then run on the
    /// GUI thread, and shows what was computed.
    virtual std::function<void()> prepare(const Subject& subject) = 0;

signals:
    void sceneChosen(size_t index);
    void siteChosen(std::optional<int> site);
    void failed(const QString& message);

protected:
    /// Marked where a model was trained on some of the scenes.
    static QStringList modelNames(const Results& results);
    static QString unitsOf(const Results& results);
    /// The size of value that errors in the results' quantity are written for; see numberText().
    static double errorScaleOf(const Results& results);
    static bool isGeographic(const Results& results)
    {
        return !results.data || results.data->description().isGeographic();
    }
    /// With the decimals that an error in the results' quantity deserves.
    static Sheet::Entry errorEntry(double value, const Results& results);
    static Sheet::Entry percentEntry(double share);
    /// A line for each model whose curve has points.
    static QList<Plot::Line> linesOf(const Results& results,
                                     const std::function<Curve(size_t model)>& curveOf,
                                     bool hasDots = true);
};

/// A Qt list of a vector's values.
template <typename Value>
QList<Value> asList(const std::vector<Value>& values)
{
    return {values.begin(), values.end()};
}

} // namespace solarflow
