#include "inference/ModelLibrary.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "inference/Predictor.h"
#include "methods/Registry.h"

#include <algorithm>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

constexpr const char* extension = ".safetensors";

fs::path shippedFolder()
{
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() /
           "share/solarflow/models";
}

Model openShipped(const std::string& name, const Device& device)
{
    if (const fs::path file = shippedFolder() / (name + extension); fs::exists(file))
        return Model::load(file, name, device);
    return Model::withoutWeights(name, device);
}

} // namespace

std::vector<std::string> shippedModelNames()
{
    std::vector<std::string> names;
    std::error_code noFolder;
    for (const fs::path& file : fs::directory_iterator(shippedFolder(), noFolder))
        if (file.extension() == extension)
            names.push_back(file.stem());
    std::ranges::sort(names, {}, [](const std::string& name) {
        return std::pair(name != defaultModelName, name);
    });
    for (const MethodEntry& method : allMethods())
        if (!method.learns())
            names.push_back(method.name);
    return names;
}

std::vector<std::string> shippedModelsFor(const SampleSource& data)
{
    std::vector<std::string> names = shippedModelNames();
    std::erase_if(names, [&](const std::string& name) {
        try {
            requireFit(openShipped(name, Device()), data);
            return false;
        } catch (const Error&) {
            return true;
        }
    });
    return names;
}

Model openModel(const std::string& reference, const Device& device)
{
    const std::vector<std::string> shipped = shippedModelNames();
    if (const std::string name = lowerCase(reference); std::ranges::count(shipped, name) > 0) {
        if (fs::exists(fs::path(reference) / runModelFileName))
            throw Error(Text::tr("'%1' is both a shipped model and a run in this folder. Write "
                                 "./%1 for the run, or rename it to use the shipped model.")
                            .arg(reference));
        return openShipped(name, device);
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
