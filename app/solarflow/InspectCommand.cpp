#include "Commands.h"
#include "Outline.h"
#include "StationArguments.h"
#include "Terminal.h"

#include "dataset/ImportReport.h"
#include "dataset/OpenDataset.h"
#include "dataset/StoredDataset.h"
#include "dataset/import/ImportPlan.h"
#include "dataset/import/Readings.h"
#include "field/ErrorSums.h"
#include "field/Strings.h"
#include "formats/Hdf5Frames.h"
#include "formats/TileWriter.h"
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
    bool listsDropped = false;
    std::optional<std::string> variable;
    std::optional<std::string> place;
    StationArguments station;
};

Json sentences(const std::vector<Text>& texts)
{
    Json json = Json::array();
    for (const Text& text : texts)
        json.push_back(text.english());
    return json;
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
              {"target", description.target.name},
              {"units", description.target.units}};
    if (description.isGeographic())
        json.update(
            {{"start", isoTime(first.interval.start)}, {"end", isoTime(last.interval.end)}});
    else
        json["scale"] = description.sites.front().scale();
    json.update(datasetMeans(data, progress));
    for (const Split split : {Split::Train, Split::Validation, Split::Test})
        json["splits"][splitKey(split)] = data.indices(split).size();
    for (const Channel& channel : description.channels)
        json["channels"].push_back(channel.quantity.name);
    for (const Site& site : description.sites)
        json["tiles"][std::to_string(site.tile)] = site.name + ", " + gridText(site.grid);
    for (const Station& station : stationsOf(data))
        json["stations"].push_back(
            {{"name", station.name}, {"tile", station.tile}, {"hours", station.hours.size()}});
    if (const std::optional<ImportReport> report = ImportReport::of(data)) {
        json["conversions"] = sentences(report->conversions);
        for (const auto& [tile, minutes] : report->lagMinutes)
            json["lag_minutes"][std::to_string(tile)] = minutes;
        json["left_out"] = sentences(report->omissions());
    }
    json["shipped_models_that_fit"] = shippedModelsFor(data);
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

Json inspectSeries(const Series& series)
{
    const Variable& first = series.first();
    Json json{{"name", series.name()},
              {"long_name", first.quantity.longName},
              {"units", first.quantity.units},
              {"first_file", first.file},
              {"files", series.parts.size()}};
    if (!first.problem.isEmpty()) {
        json["problem"] = first.problem.english();
        return json;
    }
    json["grid"] = gridText(northUp(first.grid));
    if (const std::optional<Interval> span = series.span())
        json.update({{"start", isoTime(span->start)}, {"end", isoTime(span->end)}});
    json["conversions"] = sentences(first.conversions);
    return json;
}

Json inspectPlan(const Survey& survey, const ImportOptions& options, const Progress& progress)
{
    try {
        const ImportPlan plan = ImportPlan::make(survey, options, progress);
        Json json = plan.stacks ? Json{{"samples", plan.stacks->size()}}
                                : Json{{"start", isoTime(plan.period.start)},
                                       {"end", isoTime(plan.period.end)}};
        for (const Site& site : plan.description.sites)
            json["tiles"][std::to_string(site.tile)] = site.name + ", " + gridText(site.grid);
        json.update(
            {{"conversions", sentences(plan.conversions)}, {"left_out", sentences(plan.leftOut)}});
        return json;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        // These have nothing else to show.
        if (!survey.files.sampleIndexes.empty() || !survey.files.stacks.empty())
            throw;
        return {{"problem", error.what()}};
    }
}

Json inspectRawFiles(const Arguments& arguments, const Progress& progress)
{
    const Survey survey = Survey::of({arguments.path}, progress);
    const RawFiles& files = survey.files;
    if (files.paths().empty())
        throw Error(Text::tr("%1 holds no data set, run or file to import. Check the path.")
                        .arg(arguments.path));
    if (!survey.series.empty() && std::ranges::none_of(survey.series, [](const Series& series) {
            return series.first().problem.isEmpty();
        }))
        survey.series.front().requireReadable();

    const ImportOptions options{.station = arguments.station.convention()};
    Json json{{"kind", "files to import"}};
    for (const Series& series : survey.series)
        json["variables"].push_back(inspectSeries(series));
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
    for (const auto& [tile, site] : survey.sites)
        json["sites"][std::to_string(tile)] =
            joined({site.code, site.name, formatNumber(site.latitude, 7),
                    formatNumber(site.longitude, 7)});
    for (const StationFile& file : files.stations)
        readStationFile(file, options.station, [&](const StationReadings& readings) {
            progress(Text::tr("Reading the stations"), 0, 0);
            json["stations"].push_back(
                {{"name", readings.name},
                 {"file", file.path},
                 {"latitude", readings.latitude},
                 {"longitude", readings.longitude},
                 {"variable", readings.tile ? readings.name : "ghi"},
                 {"start", isoTime(readings.times.front().start)},
                 {"end", isoTime(readings.times.back().end)},
                 {"values", std::ranges::count_if(readings.values, isValid)}});
        });
    json["import"] = inspectPlan(survey, options, progress);
    return json;
}

/// Built whole before it is printed, so that a failure prints no part of it.
std::string variableTable(const Arguments& arguments, const Progress& progress)
{
    std::string table = "start,end,value";
    const auto addRow = [&](const Interval& period, double value) {
        table += "\n" + joined({isoTime(period.start), isoTime(period.end),
                                std::isnan(value) ? "" : formatNumber(value, 7)},
                               ",");
    };
    // A data set's variables are those of its tiles' files.
    std::vector<std::filesystem::path> paths{arguments.path};
    if (StoredDataset::existsAt(arguments.path)) {
        paths.clear();
        for (const Site& site : Manifest::read(arguments.path).description.sites)
            paths.push_back(std::filesystem::path(arguments.path) / tileFileName(site));
    }
    readVariable(Survey::of(paths, progress), *arguments.variable,
                 arguments.place ? std::optional(parsePlace(*arguments.place)) : std::nullopt,
                 arguments.station.convention(), addRow, progress);
    return table;
}

std::string droppedTable(const std::string& path)
{
    const std::optional<ImportReport> report = ImportReport::of(*openDataset(path));
    if (!report)
        throw Error(Text::tr("%1 was not imported, so nothing was dropped from it.").arg(path));
    std::string table = "tile,start,end,reason";
    for (const auto& [tile, period, reason] : report->dropped)
        table += "\n" + joined({std::to_string(tile), isoTime(period.start), isoTime(period.end),
                                rejectionKey(reason)},
                               ",");
    return table;
}

Json inspect(const Arguments& arguments, const Progress& progress)
{
    const std::filesystem::path path = arguments.path;
    if (StoredDataset::existsAt(path) || isSimulatedName(path))
        return inspectDataset(*openDataset(path), progress);
    if (const RunFolder run(path); run.exists())
        return inspectRun(run);
    if (path.extension() == ".safetensors" ||
        std::ranges::contains(shippedModelNames(), path.string()))
        return inspectModel(openModel(path, Device()));
    return inspectRawFiles(arguments, progress);
}

void runInspect(const Arguments& arguments)
{
    Terminal terminal;
    if (arguments.variable) {
        terminal.print(variableTable(arguments, terminal.progress()));
    } else if (arguments.listsDropped) {
        terminal.print(droppedTable(arguments.path));
    } else {
        const Json json = inspect(arguments, terminal.progress());
        terminal.print(trimmed(arguments.asJson ? jsonText(json) : outlineText(json)));
    }
}

} // namespace

void addInspectCommand(CLI::App& app)
{
    auto [command, arguments] =
        addCommand(app, "inspect", "Describe an input, a data set, a model or a run", runInspect);
    command.add_option("path", arguments.path, "A file, a folder or a shipped model")->required();
    CLI::Option* json = command.add_flag("--json", arguments.asJson, "Print JSON");
    CLI::Option* variable = command
                                .add_option("--variable", arguments.variable,
                                            "Print its values as CSV: start,end,value")
                                ->type_name("NAME")
                                ->excludes(json);
    command
        .add_option("--at", arguments.place,
                    "In the cell that holds this place, not as the mean of all")
        ->type_name("LAT,LON")
        ->needs(variable);
    command
        .add_flag("--dropped", arguments.listsDropped,
                  "Print what a data set's import dropped, as CSV")
        ->excludes(json, variable);
    arguments.station.addTo(command);
}

} // namespace solarflow
