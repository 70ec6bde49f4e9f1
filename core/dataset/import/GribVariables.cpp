#include "dataset/import/Meaning.h"
#include "formats/GribReader.h"

#include <algorithm>

namespace solarflow {

std::vector<Variable> gribVariables(const OpenedFile& file)
{
    struct Run
    {
        GribMessage first;
        Variable variable;
        std::vector<long> offsets{};
    };
    std::vector<Run> runs;
    GribReader reader(file.path, file.name);
    while (const GribMessage* message = reader.next()) {
        auto run = std::ranges::find_if(runs, [&](const Run& known) {
            return known.first.name == message->name && known.first.grid == message->grid &&
                   known.first.product == message->product;
        });
        if (run == runs.end())
            run = runs.insert(
                run,
                {*message,
                 {file.name, {message->name, message->units, message->longName}, message->grid}});
        if (message->layer != run->first.layer)
            run->variable.problem =
                Text::tr("It has several levels or ensemble members. Keep one of them.");
        if (message->isPreliminary)
            run->variable.preliminary.push_back(run->offsets.size());
        run->variable.times.push_back(message->interval);
        run->offsets.push_back(message->offset);
    }

    std::vector<Variable> variables;
    for (auto& [first, variable, offsets] : runs) {
        variable.open = [file, offsets = std::move(offsets)] {
            return [offsets, own = std::make_shared<GribReader>(file.path, file.name)](
                       size_t frame, const Window& window) {
                return windowOf(own->values(offsets[frame]), window);
            };
        };
        // ERA5-Land's step ranges read as one hour, though its values add up from 00 UTC.
        const bool isSum = first.interval.start < first.interval.end;
        const bool isLand = first.product == "l5";
        interpret(
            variable,
            {.isFromEcmwf = isLand || first.product == "ea", .isSum = isSum, .isRunning = isLand});
        variables.push_back(std::move(variable));
    }
    return variables;
}

} // namespace solarflow
