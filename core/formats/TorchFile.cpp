#include "formats/TorchFile.h"

#include "formats/Pickle.h"
#include "formats/ZipArchive.h"

namespace solarflow {
namespace {

constexpr size_t maxPickleBytes = 4U << 20U;
constexpr size_t maxStorageBytes = 2UL << 30U;

} // namespace

TorchFile openTorchFile(const std::filesystem::path& path)
{
    constexpr std::string_view pickleName = "data.pkl";
    const std::vector<std::string> members = zipMembers(path);
    const auto pickle = std::ranges::find_if(
        members, [&](const std::string& name) { return name.ends_with(pickleName); });
    if (pickle == members.end())
        throw damagedCheckpoint(path);
    std::optional<Json> content = readPickle(readZipMember(path, *pickle, maxPickleBytes));
    if (!content)
        throw damagedCheckpoint(path);

    const std::string storages = pickle->substr(0, pickle->size() - pickleName.size()) + "data/";
    return {path, std::move(*content), [=](const Json& tensor) {
                return gatherTensor(
                    tensor,
                    readZipMember(path, storages + tensor.at("storage").get<std::string>(),
                                  maxStorageBytes),
                    path);
            }};
}

} // namespace solarflow
