#include "inference/Weights.h"

#include "field/Error.h"
#include "field/Random.h"

#include <bit>

namespace solarflow {
namespace {

constexpr const char* checksumKey = "checksum";

uint64_t checksum(const ArrayViews& arrays, Metadata metadata)
{
    metadata.erase(checksumKey);
    uint64_t hash = 0;
    const auto mix = [&hash](uint64_t word) {
        hash = (std::rotl(hash, 5) ^ word) * 0x9E3779B97F4A7C15;
    };
    for (const auto& [key, text] : metadata)
        mix(stableHash(key + text));
    for (const auto& [name, array] : arrays) {
        mix(stableHash(name));
        for (const float value : array.values)
            mix(std::bit_cast<uint32_t>(value));
    }
    return hash;
}

/// Views of row-major copies on the CPU, which go into `copies`.
ArrayViews viewsOf(const NamedTensors& tensors, std::vector<Tensor>& copies)
{
    ArrayViews arrays;
    for (const auto& [name, tensor] : tensors) {
        const Tensor& copy = copies.emplace_back(tensor.detach().cpu().contiguous());
        arrays[name] = {copy.sizes().vec(), {copy.const_data_ptr<float>(), size_t(copy.numel())}};
    }
    return arrays;
}

} // namespace

void saveTensors(const std::filesystem::path& path, const NamedTensors& tensors, Metadata metadata,
                 bool addChecksum)
{
    std::vector<Tensor> copies;
    const ArrayViews arrays = viewsOf(tensors, copies);
    if (addChecksum)
        metadata[checksumKey] = std::to_string(checksum(arrays, metadata));
    writeSafetensors(path, arrays, metadata);
}

std::unique_ptr<Safetensors> openIfWhole(const std::filesystem::path& path)
{
    try {
        auto file = std::make_unique<Safetensors>(path);
        const Metadata& metadata = file->metadata();
        const bool isWhole =
            metadata.contains(checksumKey) &&
            metadata.at(checksumKey) == std::to_string(checksum(file->arrays(), metadata));
        return isWhole ? std::move(file) : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

uint64_t fingerprintOf(const nn::Module& network)
{
    std::vector<Tensor> copies;
    return checksum(viewsOf(namedParameters(network), copies), {});
}

void moveToDevice(nn::Module& network, const Device& device)
{
    // Channels-last is what both oneDNN and cuDNN compute in, so no layer has to reorder.
    for (const Tensor& parameter : network.parameters())
        if (parameter.dim() == 4)
            parameter.set_data(parameter.detach().clone(at::MemoryFormat::ChannelsLast));
    network.to(at::Device(device.name()));
}

Tensor viewOf(const ArrayView& array)
{
    return torch::from_blob(const_cast<float*>(array.values.data()), array.shape);
}

void loadTensor(const ArrayView& array, const Tensor& target, const std::string& name,
                const std::filesystem::path& file)
{
    if (array.values.empty() || !target.sizes().equals(array.shape) ||
        !std::ranges::all_of(array.values, [](float value) { return std::isfinite(value); }))
        throw Error(
            Text::tr(
                "%1 has no usable weights for %2. The file is damaged: copy or train it again.")
                .arg(file, name));
    target.detach().copy_(viewOf(array));
}

void loadTensors(const Safetensors& file, const NamedTensors& targets)
{
    for (const auto& [name, target] : targets)
        loadTensor(file.arrays().contains(name) ? file.arrays().at(name) : ArrayView(), target,
                   name, file.path());
}

} // namespace solarflow
