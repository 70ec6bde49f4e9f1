#include "training/RunLog.h"

#include "field/Strings.h"
#include "formats/Files.h"
#include "formats/Json.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace solarflow {
namespace {

constexpr std::array<std::string_view, 9> kindNames{
    "queue", "prepare", "start", "loss", "validation", "notice", "stop", "finish", "failure"};

RunEvent eventFromJson(const Json& json)
{
    const size_t kind =
        std::ranges::find(kindNames, json.at("event").get<std::string>()) - kindNames.begin();
    RunEvent event{kind < kindNames.size() ? RunEvent::Kind(kind) : RunEvent::Kind::Notice,
                   json.at("step"),
                   json.at("of"),
                   json.at("seconds"),
                   {},
                   json.value("message", "")};
    for (const Json& value : json.value("values", Json::array()))
        event.values.push_back(value.is_null() ? missing : value.get<double>());
    return event;
}

} // namespace

Text RunEvent::description() const
{
    std::vector<std::string> numbers(values.size());
    std::ranges::transform(values, numbers.begin(),
                           [](double value) { return formatNumber(value, 4); });
    const std::map<Kind, Text> fixed{
        {Kind::Queue, Text::tr("Waiting for other runs.")},
        {Kind::Prepare, Text::tr("Preparing.")},
        {Kind::Loss, Text::tr("Loss %1.").arg(joined(numbers))},
        {Kind::Validation, Text::tr("Validation MAE by level: %1").arg(joined(numbers, " "))},
        {Kind::Stop, Text::tr("Stopped and saved.")},
        {Kind::Finish, Text::tr("Finished.")}};
    return Text::tr("Step %1 of %2: %3")
        .arg(step, totalSteps, fixed.contains(kind) ? fixed.at(kind) : Text::verbatim(message));
}

void appendToLog(const std::filesystem::path& file, const RunEvent& event)
{
    Json json{{"event", kindNames.at(size_t(event.kind))},
              {"step", event.step},
              {"of", event.totalSteps},
              {"seconds", std::round(event.seconds * 100) / 100}};
    if (!event.values.empty())
        json["values"] = event.values;
    if (!event.message.empty())
        json["message"] = event.message;
    // A process opens a new line, in case a kill cut the last one short.
    const bool isRestart = event.kind <= RunEvent::Kind::Prepare && std::filesystem::exists(file);
    appendToFile(file, (isRestart ? "\n" : "") + jsonText(json, -1));
}

std::vector<RunEvent> readLog(const std::filesystem::path& file)
{
    std::vector<RunEvent> events;
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        const Json json = Json::parse(line, nullptr, false);
        if (!json.is_object())
            continue;
        RunEvent event = eventFromJson(json);
        if (event.kind == RunEvent::Kind::Start)
            std::erase_if(events,
                          [&](const RunEvent& earlier) { return earlier.step > event.step; });
        events.push_back(std::move(event));
    }
    return events;
}

} // namespace solarflow
