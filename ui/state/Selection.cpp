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

void Selection::setData(std::shared_ptr<const SampleSource> data, size_t scene)
{
    m_data = std::move(data);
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
    if (m_data->samples()[scene].site != m_data->samples()[m_scene].site)
        setPixel({});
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

} // namespace solarflow
