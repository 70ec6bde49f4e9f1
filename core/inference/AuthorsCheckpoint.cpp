#include "inference/AuthorsCheckpoint.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "formats/TorchFile.h"
#include "inference/Weights.h"
#include "methods/Method.h"

namespace solarflow {
namespace {

/// The authors' names for our settings.
std::map<std::string, std::string> settingNames()
{
    return {{"blocks", "res_blocks"},
            {"refiner_blocks", "refiner_res_blocks"},
            {"flow_steps", "flowmatch_sample_steps"},
            {"solver", "flowmatch_solver"},
            {"levels", "refinement_steps"},
            {"strength", "refine_strength"},
            {"sigma_max", "sigma_max"},
            {"sigma_min", "sigma_min"}};
}

std::string widthsOf(const Json& arguments, const std::string& prefix)
{
    std::vector<std::string> widths;
    for (const double multiplier : arguments.at(prefix + "channel_multipliers"))
        widths.push_back(
            formatNumber(multiplier * arguments.at(prefix + "base_channels").get<double>(), 9));
    return joined(widths, ",");
}

Settings settingsOf(const Json& arguments, const std::string& method)
{
    Settings settings(modelSettings(method), Preset::Paper);
    settings.set({{"widths", widthsOf(arguments, "")}});
    if (settings.values().contains("refiner_widths"))
        settings.set({{"refiner_widths", widthsOf(arguments, "refiner_")}});
    for (const auto& [ours, theirs] : settingNames()) {
        if (!settings.values().contains(ours))
            continue;
        const Json& value = arguments.at(theirs);
        settings.set(
            {{ours, value.is_string() ? value.get<std::string>() : formatNumber(value, 15)}});
    }
    return settings;
}

/// From a number, a list or a tensor.
std::vector<double> numbersOf(const TorchFile& file, const Json& value)
{
    if (!value.is_object())
        return value.is_array() ? value.get<std::vector<double>>()
                                : std::vector{value.get<double>()};
    const std::vector<float> values = file.read(value).values;
    return {values.begin(), values.end()};
}

ModelCard cardOf(const TorchFile& file, const DataDescription& solar)
{
    const Json& content = file.content;
    const std::string method = content.contains("refiner_model") ? "solarflowrefiner" : "flowmatch";
    ModelCard card{method, settingsOf(content.at("args"), method), solar.target, 1, Pairing::Paper};
    const auto statistic = [&](const char* name, size_t i) {
        return numbersOf(file, content.at("stats").at(name)).at(i);
    };
    card.residual = {statistic("residual_mean", 0), statistic("residual_std", 0)};
    for (const std::string name : content.at("metadata").at("x_channels")) {
        const auto channel = std::ranges::find(solar.channels, name,
                                               [](const Channel& c) { return c.quantity.name; });
        if (channel == solar.channels.end())
            throw Error(Text::tr("It needs the channel %1, which SolarCube and ERA5 do not have.")
                            .arg(name));
        const size_t i = card.channels.size();
        card.channels.push_back(
            {channel->quantity, {statistic("x_mean", i), statistic("x_std", i)}});
    }
    TrainingRecord& record = card.history.emplace_back("the authors' code, converted from " +
                                                       file.path.filename().string());
    if (const Json::json_pointer mae("/metrics/mae");
        content.contains(mae) && content.at(mae).is_number())
        record.validationMae = content.at(mae).get<double>();
    return card;
}

void loadNetwork(const TorchFile& file, const Json& weights, const nn::Module& network)
{
    const NamedTensors parameters = namedParameters(*network.named_children()["unet"]);
    if (weights.size() != parameters.size())
        throw Error(Text::tr("It has %1 weight arrays where its settings call for %2.")
                        .arg(weights.size(), parameters.size()));
    for (const auto& [name, parameter] : parameters) {
        const PickledArray array = file.read(weights.at(name));
        loadTensor({array.shape, array.values}, parameter, name, file.path);
    }
}

} // namespace

Model convertAuthorsCheckpoint(const TorchFile& file, const DataDescription& solar,
                               const Device& device)
{
    try {
        Model model(file.path.stem(), cardOf(file, solar), device);
        for (const auto& network : model.method().named_children())
            loadNetwork(
                file,
                file.content.at(network.key() == "generator" ? "flow_model" : "refiner_model"),
                *network.value());
        return model;
    } catch (const Error& error) {
        throw Error(Text::tr("Cannot convert %1. %2").arg(file.path, error.text()));
    } catch (const std::exception& error) {
        throw Error(Text::tr("%1 is not laid out as the SolarFlowRefiner code's checkpoints are, "
                             "with flow_model, stats, "
                             "metadata and args (%2).")
                        .arg(file.path, error.what()));
    }
}

} // namespace solarflow
