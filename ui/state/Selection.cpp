#include "ui/state/Selection.h"

#include <algorithm>
#include <utility>

namespace solarflow {

void Selection::setData(std::shared_ptr<const SampleSource> data, size_t scene)
{
    m_data = std::move(data);
    m_scene = scene;
    setPixel({});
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
