#include "formats/TorchFile.h"

#include "field/Error.h"
#include "formats/Pickle.h"
#include "formats/ZipArchive.h"

namespace solarflow {
namespace {

constexpr size_t maxPickleBytes = 4U << 20U;
constexpr size_t maxStorageBytes = 2UL << 30U;

Error damaged(const std::filesystem::path& path)
{
    return Error(Text::tr("%1 is damaged, or is not a checkpoint of 32-bit weights that "
                          "torch.save() wrote. Copy it again.")
                     .arg(path));
}

TorchFile::Array gather(const Json& tensor, const std::string& storage,
                        const std::filesystem::path& path)
{
    TorchFile::Array array{tensor.at("shape"), {}};
    const std::vector<size_t> strides = tensor.at("stride");
    const size_t available = storage.size() / sizeof(float);
    double count = 1;
    for (const int64_t extent : array.shape)
        count *= double(uint64_t(extent));
    if (tensor.at("type") != "torch.FloatStorage" || strides.size() != array.shape.size() ||
        count > double(available))
        throw damaged(path);

    array.values.resize(size_t(count));
    const size_t offset = tensor.at("offset");
    for (size_t i = 0; i < array.values.size(); ++i) {
        size_t place = offset;
        for (size_t axis = strides.size(), rest = i; axis-- > 0; rest /= array.shape[axis])
            place += rest % array.shape[axis] * strides[axis];
        if (place >= available)
            throw damaged(path);
        std::memcpy(&array.values[i], &storage[place * sizeof(float)], sizeof(float));
    }
    return array;
}

} // namespace

TorchFile openTorchFile(const std::filesystem::path& path)
{
    constexpr std::string_view pickleName = "data.pkl";
    const std::vector<std::string> members = zipMembers(path);
    const auto pickle = std::ranges::find_if(
        members, [&](const std::string& name) { return name.ends_with(pickleName); });
    if (pickle == members.end())
        throw damaged(path);
    std::optional<Json> content = readPickle(readZipMember(path, *pickle, maxPickleBytes));
    if (!content)
        throw damaged(path);

    const std::string storages = pickle->substr(0, pickle->size() - pickleName.size()) + "data/";
    return {path, std::move(*content), [=](const Json& tensor) {
                return gather(tensor,
                              readZipMember(path,
                                            storages + tensor.at("storage").get<std::string>(),
                                            maxStorageBytes),
                              path);
            }};
}

} // namespace solarflow
