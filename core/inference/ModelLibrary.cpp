#include "inference/ModelLibrary.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "formats/Safetensors.h"
#include "inference/Fit.h"
#include "methods/Registry.h"

#include <algorithm>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

constexpr const char* extension = ".safetensors";

fs::path shippedFolder()
{
    return sharedFolder() / "models";
}

fs::path shippedFile(const std::string& name)
{
    return shippedFolder() / (name + extension);
}

} // namespace

fs::path sharedFolder()
{
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/solarflow";
}

std::vector<std::string> shippedModelNames()
{
    std::vector<std::string> names;
    std::error_code noFolder;
    for (const fs::path& file : fs::directory_iterator(shippedFolder(), noFolder))
        if (file.extension() == extension)
            names.push_back(file.stem());
    std::ranges::sort(names, {}, [](const std::string& name) {
        return std::pair(std::ranges::find(allMethods(), name, &MethodEntry::name), name);
    });
    for (const MethodEntry& method : allMethods())
        if (!method.learns())
            names.push_back(method.name);
    return names;
}

std::vector<std::string> shippedModelsFor(const SampleSource& data)
{
    std::vector<std::string> names;
    std::vector<std::string> unproven;
    const DataDescription& description = data.description();
    const auto isFine = [&](const ModelChannel& own) {
        return std::ranges::any_of(description.channels, [&](const Channel& channel) {
            return !channel.coarse && channel.quantity.name == own.quantity.name;
        });
    };
    for (const std::string& name : shippedModelNames()) {
        if (!fs::exists(shippedFile(name))) {
            names.push_back(name);
            continue;
        }
        const ModelCard card = Model::cardIn(Safetensors(shippedFile(name)));
        if (!misfitOf(card, name, data).isEmpty())
            continue;
        (description.simulated || std::ranges::any_of(card.channels, isFine) ? names : unproven)
            .push_back(name);
    }
    names.append_range(unproven);
    return names;
}

Model openModel(const std::string& reference, const Device& device)
{
    const std::vector<std::string> shipped = shippedModelNames();
    if (const std::string name = lowerCase(reference); std::ranges::contains(shipped, name)) {
        if (fs::exists(fs::path(reference) / runModelFileName))
            throw Error(Text::tr("'%1' is both a shipped model and a run in this folder. Write "
                                 "./%1 for the run, or rename it to use the shipped model.")
                            .arg(reference));
        return fs::exists(shippedFile(name)) ? Model::load(shippedFile(name), name, device)
                                             : Model::withoutWeights(name, device);
    }
    if (!fs::exists(reference))
        throw Error(Text::tr("There is no model '%1'. Give a .safetensors file, a run's folder, or "
                             "one of %2.")
                        .arg(reference, joined(shipped)));

    const fs::path file =
        fs::is_directory(reference) ? fs::path(reference) / runModelFileName : fs::path(reference);
    if (!fs::exists(file))
        throw Error(Text::tr("%1 holds no %2. Wait for its first checkpoint.")
                        .arg(reference, runModelFileName));
    const bool isRun = file.filename() == runModelFileName;
    return Model::load(
        file, isRun ? fs::canonical(fs::absolute(file).parent_path()).filename() : file.stem(),
        device);
}

} // namespace solarflow
