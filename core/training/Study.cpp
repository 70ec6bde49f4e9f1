#include "training/Study.h"

#include "field/SimulatedName.h"
#include "field/Strings.h"
#include "formats/Files.h"
#include "formats/SettingsFile.h"
#include "inference/ModelLibrary.h"
#include "training/Benchmark.h"
#include "training/RunStatus.h"
#include "training/Waiting.h"

#include <algorithm>
#include <regex>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

constexpr int formatVersion = 1;

fs::path shippedStudies()
{
    return sharedFolder() / "studies";
}

std::string take(SettingValues& values, const std::string& key)
{
    auto node = values.extract(key);
    return node ? node.mapped() : std::string();
}

double takeNumber(SettingValues& values, const std::string& key)
{
    const Setting number{key, {}, Setting::Type::Number, {}, {}, {}, 0, 1e6};
    return values.contains(key) ? *parseNumber(number.canonical(take(values, key))) : 0;
}

/// A table's own values, changed by its subtable for the preset.
SettingValues valuesUnder(const SettingsTable& table, Preset preset)
{
    SettingValues values;
    for (const auto& [key, tables] : table.tables)
        if (key != "run" && parsePreset(key) == preset)
            values = tables.front().values;
    values.insert(table.values.begin(), table.values.end());
    return values;
}

Study::Run runOf(SettingValues values, const SettingValues& common, const Study& study)
{
    const std::string method = take(values, "method");
    Study::Run run{take(values, "name"), findMethod(method).name, take(values, "from"), {}};
    if (run.name.empty())
        run.name = run.method;
    const auto isKnown = [&](const std::string& name) {
        return std::ranges::contains(study.runs, name, &Study::Run::name);
    };
    if (isKnown(run.name) || run.name == baselineModelName ||
        !std::regex_match(run.name, std::regex(R"(\w[\w.+-]{0,63})")))
        throw Error(Text::tr("Give the run '%1' a name of its own, of letters, digits and dashes.")
                        .arg(run.name));
    if (!run.from.empty() && !isKnown(run.from))
        throw Error(Text::tr("The run %1 starts from '%2', which is not a run before it.")
                        .arg(run.name, run.from));
    Settings settings = planRun(run.method, study.preset).settings;
    for (const auto& [key, value] : common)
        if (settings.values().contains(key))
            values.emplace(key, value);
    settings.set(values);
    run.settings = std::move(values);
    return run;
}

Study studyOf(const SettingsTable& table, const fs::path& file, Preset preset)
{
    const auto located = [&](const std::string& data) -> std::string {
        return data.empty() || isSimulatedName(data) ? data : (file.parent_path() / data).string();
    };
    SettingValues common = valuesUnder(table, preset);
    common.erase("format_version");
    Study study{preset, located(take(common, "data")), {}, takeNumber(common, "minutes")};
    for (const std::string& data : split(take(common, "transfer"), ','))
        if (!data.empty())
            study.transfer.push_back(located(data));
    Settings(allRunSettings(), preset).set(common);
    if (!table.tables.contains("run"))
        throw Error(Text::tr("Add a [[run]] with a method."));
    for (const SettingsTable& run : table.tables.at("run"))
        study.runs.push_back(runOf(valuesUnder(run, preset), common, study));
    return study;
}

/// The steps that take about so long, those of a generator that the run must train first included.
int stepsFor(double minutes, RunPlan plan, const SampleSource& data, bool hasStart,
             const Device& device)
{
    constexpr int trialSteps = 10'000;
    constexpr int repeats = 3;
    plan.settings.set({{"steps", std::to_string(trialSteps)}});
    double seconds = timeTraining(plan, data, device, repeats).secondsPerRun;
    if (const std::optional<RunPlan> generator = plan.generatorPlan(); generator && !hasStart)
        seconds += timeTraining(*generator, data, device, repeats).secondsPerRun;
    return int(std::clamp(trialSteps * 60 * minutes / seconds, 1.0, 1e9));
}

void requireSame(const RunPlan& wanted, const RunFolder& folder, bool isTimed)
{
    const RunPlan found = folder.readPlan();
    for (const auto& [key, value] : wanted.settings.values())
        if (found.method != wanted.method ||
            (found.settings.choice(key) != value && !(isTimed && key == "steps")))
            throw Error(Text::tr("The run %1 has another method or %2 than the study gives it. "
                                 "Delete it, or choose another folder for the study.")
                            .arg(folder.path(), key));
}

} // namespace

Study Study::read(const std::string& reference, Preset preset)
{
    const bool isShipped = !fs::is_regular_file(reference) &&
                           std::ranges::contains(shippedNames(), lowerCase(reference));
    const fs::path file =
        isShipped ? shippedStudies() / (lowerCase(reference) + ".toml") : fs::absolute(reference);
    if (!fs::exists(file))
        throw Error(Text::tr("There is no study '%1'. Give a TOML file, or one of %2.")
                        .arg(reference, joined(shippedNames())));
    const SettingsTable table = readSettingsTables(file);
    if (const auto version = table.values.find("format_version"); version != table.values.end())
        requireVersion(file, int(std::clamp(parseNumber(version->second).value_or(0), 0.0, 1e6)),
                       formatVersion);
    try {
        return studyOf(table, file, preset);
    } catch (const Error& error) {
        throw Error(Text::tr("%1: %2").arg(file, error.text()));
    }
}

std::vector<std::string> Study::shippedNames()
{
    std::vector<std::string> names;
    std::error_code noFolder;
    for (const fs::path& file : fs::directory_iterator(shippedStudies(), noFolder))
        names.push_back(file.stem());
    std::ranges::sort(names);
    return names;
}

void trainStudy(const Study& study, const SampleSource& data, const fs::path& folder,
                const TrainingContext& context, const std::function<void(const Study::Run&)>& onRun)
{
    // A trial beside other runs would make the budget too small.
    waitForTurn(context);
    for (const Study::Run& run : study.runs) {
        onRun(run);
        std::optional<Model> from;
        if (!run.from.empty())
            from = openModel(folder / "runs" / run.from, Device());
        RunPlan plan = planRun(run.method, study.preset, from ? &from->card() : nullptr);
        plan.dataset = study.data;
        plan.settings.set(run.settings);
        const bool isTimed = study.minutes > 0 && !run.settings.contains("steps");
        const RunFolder own = Study::folderOf(run, folder);
        if (own.exists()) {
            requireSame(plan, own, isTimed);
        } else {
            if (isTimed)
                plan.settings.set(
                    {{"steps", std::to_string(stepsFor(study.minutes, plan, data, from.has_value(),
                                                       context.device))}});
            createRun(plan, data, from ? &*from : nullptr, {own.path()});
        }
        if (RunStatus::read(own).state != RunStatus::State::Finished ||
            own.readPlan().fingerprint != fingerprintOf(data))
            continueRun(own, data, context);
    }
}

} // namespace solarflow
