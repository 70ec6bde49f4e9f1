#include "Commands.h"
#include "Outline.h"
#include "Terminal.h"

#include "dataset/StoredDataset.h"
#include "dataset/import/RawFiles.h"
#include "dataset/import/SiteList.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "field/ErrorSums.h"
#include "field/Strings.h"
#include "formats/GribReader.h"
#include "formats/Hdf5Frames.h"
#include "inference/ModelLibrary.h"
#include "training/RunStatus.h"

namespace solarflow {
namespace {

/// A data set's means come from at most this many samples, so that the answer is prompt.
constexpr size_t measuredSamples = 500;

struct Arguments
{
    std::string path;
    bool asJson = false;
};

std::string gridText(const Grid& grid)
{
    const auto span = [](const Axis& axis) {
        return formatNumber(axis.first, 7) + " to " + formatNumber(axis.at(axis.count - 1), 7);
    };
    return std::to_string(grid.rows()) + " x " + std::to_string(grid.columns()) + ", latitude " +
           span(grid.latitude) + ", longitude " + span(grid.longitude);
}

Json datasetMeans(const SampleSource& data, const Progress& progress)
{
    const std::vector<size_t> indices = spreadOver(data.indices({}), measuredSamples);
    ErrorSums reference;
    ErrorSums baseline;
    ErrorSums error;
    for (size_t i = 0; i < indices.size(); ++i) {
        progress(Text::tr("Measuring the channels"), i, indices.size());
        const Sample sample = data.load(indices[i]);
        const Field zero(sample.site.grid, 0, sample.baseline.bands());
        baseline += ErrorSums::between(sample.baseline, zero);
        if (sample.reference) {
            reference += ErrorSums::between(zero, *sample.reference);
            error += ErrorSums::between(sample.baseline, *sample.reference);
        }
    }
    return {{"samples_measured", indices.size()},
            {"mean_reference", -reference.bias()},
            {"mean_baseline", baseline.bias()},
            {"baseline_mae", error.mae()},
            {"valid_fraction", reference.count / baseline.count}};
}

Json inspectDataset(const SampleSource& data, const Progress& progress)
{
    const DataDescription& description = data.description();
    const auto [first, last] = std::ranges::minmax(
        data.samples(), {}, [](const SampleInfo& s) { return s.interval.start; });
    Json json{{"kind", "data set"},
              {"origin", description.origin},
              {"simulated", description.simulated},
              {"pairing", pairingKey(description.pairing)},
              {"samples", data.samples().size()},
              {"start", isoTime(first.interval.start)},
              {"end", isoTime(last.interval.end)},
              {"target", description.target.name},
              {"units", description.target.units}};
    json.update(datasetMeans(data, progress));
    for (const Split split : {Split::Train, Split::Validation, Split::Test})
        json["splits"][splitKey(split)] = data.indices(split).size();
    for (const Channel& channel : description.channels)
        json["channels"].push_back(channel.quantity.name);
    for (const Site& site : description.sites)
        json["tiles"][std::to_string(site.tile)] = site.name + ", " + gridText(site.grid);
    return json;
}

Json inspectModel(const Model& model)
{
    const ModelCard& card = model.card();
    Json json{{"kind", "model"},
              {"name", model.name()},
              {"method", card.method},
              {"parameters", model.parameterCount()},
              {"pairing", pairingKey(card.pairing)},
              {"validated", !card.history.empty() && !card.isUnvalidated()}};
    for (const Text& caveat : card.caveats())
        json["caveats"].push_back(caveat.english());
    for (const ModelChannel& channel : card.channels)
        json["channels"].push_back(channel.quantity.name);
    for (const TrainingRecord& record : card.history)
        json["training"].push_back({{"origin", record.origin},
                                    {"simulated", record.simulated},
                                    {"samples", record.samples},
                                    {"steps", record.steps},
                                    {"validation_mae", record.validationMae.value_or(missing)}});
    json["settings"] = card.settings.values();
    return json;
}

Json inspectRun(const RunFolder& folder)
{
    const RunStatus status = RunStatus::read(folder);
    const RunPlan& plan = status.plan;
    Json json{{"kind", "run"},
              {"state", lowerCase(status.stateName().english())},
              {"method", plan.method},
              {"dataset", plan.dataset}};
    for (const RunEvent& event : status.events) {
        json.update(
            {{"step", event.step}, {"steps", event.totalSteps}, {"seconds", event.seconds}});
        if (event.kind == RunEvent::Kind::Validation)
            json["validation_mae_by_level"] = event.values;
        if (event.kind == RunEvent::Kind::Failure)
            json["last_failure"] = event.message;
    }
    for (const auto& [step, file] : folder.checkpoints())
        json["checkpoints"].push_back(step);
    json["settings"] = plan.settings.values();
    return json;
}

Json inspectGrib(const std::filesystem::path& path, const Progress& progress)
{
    std::set<Time> stamps;
    std::set<long> parameters;
    Grid grid;
    for (GribReader reader(path); reader.next();) {
        progress(Text::tr("Reading ERA5"), 0, 0);
        stamps.insert(reader.stamp());
        parameters.insert(reader.parameter());
        grid = reader.grid();
    }
    return {{"parameters", parameters},
            {"grid", gridText(grid)},
            {"stamps", stamps.size()},
            {"first_stamp", isoTime(*stamps.begin())},
            {"last_stamp", isoTime(*stamps.rbegin())}};
}

Json inspectRawFiles(const std::filesystem::path& path, const Progress& progress)
{
    const RawFiles files = RawFiles::find({path}, progress);
    Json json{{"kind", "files to import"}};
    for (const auto& [tile, years] : files.tiles)
        for (const auto& [year, variables] : years)
            for (const auto& [variable, file] : variables) {
                std::string text = file.name();
                if (file.member.empty())
                    text += ", " +
                            std::to_string(Hdf5Frames(file.path, variable, text).frameCount()) +
                            " frames";
                json["tiles"][std::to_string(tile)][std::to_string(year)][variable] = text;
            }
    for (const std::filesystem::path& list : files.siteLists)
        for (const auto& [tile, site] : readSiteList(list))
            json["sites"][std::to_string(tile)] =
                joined({site.code, site.name, formatNumber(site.latitude, 7),
                        formatNumber(site.longitude, 7)});
    for (const std::filesystem::path& grib : files.gribFiles)
        json["era5"][grib.string()] = inspectGrib(grib, progress);
    if (json.size() == 1)
        throw Error(
            Text::tr("%1 holds no data set, run or file to import. Check the path.").arg(path));
    return json;
}

Json inspect(const std::filesystem::path& path, const Progress& progress)
{
    if (StoredDataset::existsAt(path) || SimulatedSkies::isName(path))
        return inspectDataset(*openDataset(path), progress);
    if (const RunFolder run(path); run.exists())
        return inspectRun(run);
    if (path.extension() == ".safetensors" ||
        std::ranges::count(shippedModelNames(), path.string()) > 0)
        return inspectModel(openModel(path, Device()));
    return inspectRawFiles(path, progress);
}

void runInspect(const Arguments& arguments)
{
    Terminal terminal;
    const Json json = inspect(arguments.path, terminal.progress());
    terminal.print(trimmed(arguments.asJson ? jsonText(json) : outlineText(json)));
}

} // namespace

void addInspectCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "inspect", "Describe an input, a data set, a model or a run", runInspect);
    command.add_option("path", arguments.path, "A file, a folder or a shipped model")->required();
    command.add_flag("--json", arguments.asJson, "Print JSON");
}

} // namespace solarflow
