#include "ui/state/Selection.h"

#include <algorithm>
#include <utility>

namespace solarflow {

QString ModelRequest::keyFor(size_t scene) const
{
    QString key = QString("%1 %2 %3 %4 %5")
                      .arg(scene)
                      .arg(choice.id)
                      .arg(options.seed)
                      .arg(options.members)
                      .arg(int(options.ignorePairing));
    for (const auto& [name, value] : options.overrides)
        key += QString(" %1=%2").arg(name.c_str(), value.c_str());
    return key;
}

Selection::Selection()
{
    for (const auto signal :
         {&Selection::modelsChanged, &Selection::predictionChanged, &Selection::siteChanged,
          &Selection::stepChanged, &Selection::pixelChanged})
        connect(this, signal, this, &Selection::changed);
    connect(this, &Selection::optionChanged, this, &Selection::changed);
}

std::vector<ModelRequest> Selection::comparedModels() const
{
    if (m_model < 0)
        return {};
    std::vector<ModelRequest> requests{
        {m_models[m_model], {uint64_t(m_seed), m_overrides, m_ignoresPairing}}};
    for (const ModelChoice& model : m_models)
        if (model.isCompared && &model != &m_models[m_model])
            requests.push_back({model, {uint64_t(m_seed)}});
    return requests;
}

SceneScales Selection::scales() const
{
    SceneScales scales{m_range};
    if (const QList<double> ends = numbersIn(option("value-range")); !ends.isEmpty())
        scales.values = {ends[0], ends[1]};
    if (const QList<double> reach = numbersIn(option("error-range")); !reach.isEmpty())
        scales.errors = reach[0];
    return scales;
}

View Selection::view() const
{
    View view{{}, {}, QStringList(), m_overrides, m_options};
    for (const ModelRequest& request : comparedModels())
        view.rivals->append(QString::fromStdString(request.choice.reference));
    if (!view.rivals->isEmpty())
        view.model = view.rivals->takeFirst();
    if (!m_data)
        return view;
    view.data = QString::fromStdString(m_data->name());
    view.options["scene"] = sceneKey(*m_data, m_scene);
    if (m_site)
        view.options["site"] = siteKey(m_data->description(), *m_site);
    if (m_seed != 0)
        view.options["seed"] = QString::number(m_seed);
    if (m_step != lastStep)
        view.options["step"] = QString::number(m_step);
    if (m_pixel)
        view.options["pixel"] = numbersText({double(m_pixel->row), double(m_pixel->column)});
    if (m_ignoresPairing)
        view.options["pairing"] = "ignore";
    return view;
}

void Selection::restore(const View& view)
{
    QMap<QString, QString> options = view.options;
    restoreModels(view);
    m_ignoresPairing = options.take("pairing") == "ignore";
    m_seed = int(numbersIn(options.take("seed")).value(0));
    const QString site = options.take("site");
    setSite(site.isEmpty() ? std::nullopt : std::optional(siteNamed(*m_data, site)));
    if (const QString scene = options.take("scene"); !scene.isEmpty())
        setScene(sceneNamed(*m_data, scene));
    setStep(int(numbersIn(options.take("step")).value(0, lastStep)));
    const Grid& grid = m_data->description().sites[m_data->samples()[m_scene].site].grid;
    const QList<double> cell = numbersIn(options.take("pixel"));
    setPixel(cell.isEmpty() ? std::nullopt
                            : std::optional(Cell{std::min(int(cell[0]), grid.rows() - 1),
                                                 std::min(int(cell[1]), grid.columns() - 1)}));
    // The page comes last, so that it begins its work with all else in place.
    for (const ViewOption& each : viewOptions() | std::views::reverse)
        setOption(each.key, options.value(each.key));
    emit modelsChanged();
    emit predictionChanged();
}

void Selection::restoreModels(const View& view)
{
    const auto chosen =
        std::ranges::find(m_models, view.model.toStdString(), &ModelChoice::reference);
    if (chosen != m_models.end())
        m_model = int(chosen - m_models.begin());
    m_overrides =
        chosen != m_models.end() || view.model.isEmpty() ? view.overrides : SettingValues();
    if (view.rivals)
        for (ModelChoice& model : m_models)
            model.isCompared = &model == &m_models[m_model] ||
                               view.rivals->contains(QString::fromStdString(model.reference));
}

void Selection::setData(std::shared_ptr<const SampleSource> data, size_t scene,
                        std::optional<double> range)
{
    for (const ViewOption& each : viewOptions())
        if (each.isOfData)
            setOption(each.key, {});
    m_data = std::move(data);
    m_range = range;
    m_scene = scene;
    setPixel({});
    m_site.reset();
    m_ignoresPairing = false;
    emit dataChanged();
    emit predictionChanged();
}

void Selection::setScene(size_t scene)
{
    if (scene == m_scene)
        return;
    if (m_data->samples()[scene].site != m_data->samples()[m_scene].site) {
        setPixel({});
        setOption("zoom", {});
        setOption("transect", {});
    }
    m_scene = scene;
    emit predictionChanged();
}

int Selection::addModel(const QString& name, const std::string& reference)
{
    const size_t index =
        std::ranges::find(m_models, reference, &ModelChoice::reference) - m_models.begin();
    m_models.resize(std::max(m_models.size(), index + 1));
    m_models[index] = {name, reference, ++m_modelsAdded};
    emit modelsChanged();
    return int(index);
}

void Selection::setModel(int index)
{
    if (std::exchange(m_model, index) != index) {
        m_overrides.clear();
        m_ignoresPairing = false;
    }
    emit modelsChanged();
    emit predictionChanged();
}

void Selection::setCompared(int index, bool isCompared)
{
    m_models[index].isCompared = isCompared;
    emit modelsChanged();
    emit rivalsChanged();
}

void Selection::setSite(std::optional<int> site)
{
    if (std::exchange(m_site, site) != site)
        emit siteChanged();
}

void Selection::setSeed(int seed)
{
    if (std::exchange(m_seed, seed) != seed)
        emit predictionChanged();
}

void Selection::setOverride(const std::string& key, const std::string& value)
{
    if (std::exchange(m_overrides[key], value) != value)
        emit predictionChanged();
}

void Selection::ignorePairing()
{
    m_ignoresPairing = true;
    emit predictionChanged();
}

void Selection::setStep(int step)
{
    if (std::exchange(m_step, step) != step)
        emit stepChanged();
}

void Selection::setPixel(std::optional<Cell> pixel)
{
    if (std::exchange(m_pixel, pixel) != pixel)
        emit pixelChanged();
}

void Selection::setOption(const QString& key, const QString& value)
{
    if (value == option(key))
        return;
    const SceneScales before = scales();
    if (value.isEmpty())
        m_options.remove(key);
    else
        m_options[key] = value;
    emit optionChanged(key);
    if (scales() != before)
        emit predictionChanged();
}

} // namespace solarflow
