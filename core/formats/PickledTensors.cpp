#include "formats/PickledTensors.h"

#include "formats/Files.h"
#include "formats/Pickle.h"

namespace solarflow {
namespace {

constexpr size_t maxLegacyBytes = 1U << 30U;
constexpr const char* floatStorage = "torch.FloatStorage";

/// The file holds three pickles about itself, the dictionary, a list of the storages' names, and
/// then each storage after its count of elements.
std::map<std::string, PickledArray> legacyWeights(std::string_view bytes,
                                                  const std::filesystem::path& path)
{
    for (int i = 0; i < 3; ++i)
        takePickle(bytes).value();
    const Json tensors = takePickle(bytes).value();
    const Json names = takePickle(bytes).value();
    std::map<std::string, size_t> widths;
    for (const Json& tensor : tensors)
        widths[tensor.at("storage")] = tensor.at("type") == floatStorage ? 4 : 8;
    std::map<std::string, std::string_view> storages;
    for (const std::string name : names) {
        uint32_t count = 0;
        bytes.copy(reinterpret_cast<char*>(&count), sizeof count);
        storages[name] = bytes.substr(sizeof(uint64_t), count * widths.at(name));
        bytes = bytes.substr(sizeof(uint64_t) + count * widths.at(name));
    }
    std::map<std::string, PickledArray> weights;
    for (const auto& [name, tensor] : tensors.items())
        if (tensor.at("type") == floatStorage)
            weights[name] = gatherTensor(tensor, storages.at(tensor.at("storage")), path);
    return weights;
}

} // namespace

Error damagedCheckpoint(const std::filesystem::path& path)
{
    return Error(Text::tr("%1 is damaged, or is not a checkpoint of 32-bit weights that "
                          "torch.save() wrote. Copy it again.")
                     .arg(path));
}

PickledArray gatherTensor(const Json& tensor, std::string_view storage,
                          const std::filesystem::path& path)
{
    PickledArray array{tensor.at("shape"), {}};
    const std::vector<size_t> strides = tensor.at("stride");
    const size_t available = storage.size() / sizeof(float);
    double count = 1;
    for (const int64_t extent : array.shape)
        count *= double(uint64_t(extent));
    if (tensor.at("type") != floatStorage || strides.size() != array.shape.size() ||
        !(count <= double(available)))
        throw damagedCheckpoint(path);

    array.values.resize(size_t(count));
    const size_t offset = tensor.at("offset");
    for (size_t i = 0; i < array.values.size(); ++i) {
        size_t place = offset;
        for (size_t axis = strides.size(), rest = i; axis-- > 0; rest /= array.shape[axis])
            place += rest % array.shape[axis] * strides[axis];
        if (place >= available)
            throw damagedCheckpoint(path);
        std::memcpy(&array.values[i], &storage[place * sizeof(float)], sizeof(float));
    }
    return array;
}

std::map<std::string, PickledArray> readLegacyWeights(const std::filesystem::path& path)
{
    const std::string bytes = readFile(path, maxLegacyBytes);
    try {
        return legacyWeights(bytes, path);
    } catch (const std::exception&) {
        throw damagedCheckpoint(path);
    }
}

} // namespace solarflow
