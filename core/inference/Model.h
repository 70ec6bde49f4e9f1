#pragma once

#include "inference/Device.h"
#include "inference/ModelCard.h"

#include <memory>

namespace solarflow {

class Method;
class Runtime;
class Safetensors;

/// A method's weights on a device, with all that is needed to use them.
class Model
{
public:
    /// With the initial weights that `seed` determines.
    Model(std::string name, ModelCard card, Device device, uint64_t seed = 0);

    /// For a method that does not learn.
    static Model withoutWeights(const std::string& method, const Device& device);
    /// Reads a .safetensors file, which never runs code. Throws Error, naming the file, if it is
    /// missing, damaged or not a model.
    static Model load(const std::filesystem::path& path, std::string name, const Device& device);
    /// The card that a model or checkpoint file holds.
    static ModelCard cardIn(const Safetensors& file);
    /// Atomic.
    void save(const std::filesystem::path& path) const;

    /// What to call it in tables and messages.
    const std::string& name() const { return m_name; }
    const ModelCard& card() const { return m_card; }
    ModelCard& card() { return m_card; }
    const Device& device() const { return m_device; }
    /// Copies of a model share these two.
    Method& method() const { return *m_method; }
    Runtime& runtime() const { return *m_runtime; }
    size_t parameterCount() const;
    /// How long its networks have kept all of the CPU's cores busy with predictions.
    double networkSeconds() const;

    /// The key of the card in a file's metadata.
    static constexpr const char* cardKey = "solarflow";

private:
    std::string m_name;
    ModelCard m_card;
    Device m_device;
    std::shared_ptr<Method> m_method;
    std::shared_ptr<Runtime> m_runtime;
};

} // namespace solarflow
