#include "inference/Model.h"

#include "inference/Runtime.h"
#include "inference/Weights.h"
#include "methods/Method.h"
#include "methods/Registry.h"

namespace solarflow {

Model::Model(std::string name, ModelCard card, Device device, uint64_t seed)
    : m_name(std::move(name)), m_card(std::move(card)), m_device(std::move(device)),
      m_method(createMethod(m_card.method, m_card.shape(), m_card.settings, seed)),
      m_runtime(std::make_shared<Runtime>(m_device))
{
    moveToDevice(*m_method, m_device);
}

Model Model::withoutWeights(const std::string& method, const Device& device)
{
    return Model(method, {method, Settings(modelSettings(method), Preset::Compact)}, device);
}

Model Model::load(const std::filesystem::path& path, std::string name, const Device& device)
{
    const Safetensors file(path);
    Model model(std::move(name), cardIn(file), device);
    loadTensors(file, namedParameters(model.method()));
    return model;
}

ModelCard Model::cardIn(const Safetensors& file)
{
    const auto card = file.metadata().find(cardKey);
    return ModelCard::fromJson(card == file.metadata().end() ? "" : card->second, file.path());
}

void Model::save(const std::filesystem::path& path) const
{
    saveTensors(path, namedParameters(*m_method), {{cardKey, m_card.toJson()}});
}

double Model::networkSeconds() const
{
    return m_runtime->coreSeconds() / at::get_num_threads();
}

size_t Model::parameterCount() const
{
    size_t count = 0;
    for (const Tensor& parameter : m_method->parameters())
        count += parameter.numel();
    return count;
}

} // namespace solarflow
