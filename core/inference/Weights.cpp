#include "inference/Weights.h"

#include "field/Error.h"
#include "field/Random.h"

#include <bit>

namespace solarflow {
namespace {

constexpr const char* checksumKey = "checksum";

std::string checksum(const ArrayViews& arrays, Metadata metadata)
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
    return std::to_string(hash);
}

} // namespace

NamedTensors namedParameters(const nn::Module& module, const std::string& prefix)
{
    NamedTensors tensors;
    for (const auto& parameter : module.named_parameters())
        tensors[prefix + parameter.key()] = parameter.value();
    return tensors;
}

void copyParameters(const nn::Module& source, const nn::Module& target)
{
    const NamedTensors values = namedParameters(source);
    for (const auto& [name, parameter] : namedParameters(target))
        if (values.contains(name))
            parameter.detach().copy_(values.at(name).detach());
}

void saveTensors(const std::filesystem::path& path, const NamedTensors& tensors, Metadata metadata,
                 bool addChecksum)
{
    std::vector<Tensor> rowMajor;
    ArrayViews arrays;
    for (const auto& [name, tensor] : tensors) {
        const Tensor& copy = rowMajor.emplace_back(tensor.detach().cpu().contiguous());
        arrays[name] = {copy.sizes().vec(), {copy.const_data_ptr<float>(), size_t(copy.numel())}};
    }
    if (addChecksum)
        metadata[checksumKey] = checksum(arrays, metadata);
    writeSafetensors(path, arrays, metadata);
}

bool hasRightChecksum(const Safetensors& file)
{
    const auto stored = file.metadata().find(checksumKey);
    return stored != file.metadata().end() &&
           stored->second == checksum(file.arrays(), file.metadata());
}

void loadTensors(const Safetensors& file, const NamedTensors& targets)
{
    for (const auto& [name, target] : targets) {
        const auto found = file.arrays().find(name);
        const bool fits =
            found != file.arrays().end() && target.sizes().equals(found->second.shape);
        // from_blob() wants a mutable pointer, though this view is only read.
        if (fits)
            target.detach().copy_(
                torch::from_blob(const_cast<float*>(found->second.values.data()), target.sizes()));
        if (!fits || !target.isfinite().all().item<bool>())
            throw Error(Text::tr("%1 has no usable weights for %2. The file is damaged: copy or "
                                 "train it again.")
                            .arg(file.path(), name));
    }
}

} // namespace solarflow
