#pragma once

#include "dataset/import/ImportOptions.h"

#include <CLI/CLI.hpp>

namespace solarflow {

/// What `import` and `inspect` can be told about a user's own table of readings.
struct StationArguments
{
    std::optional<std::string> stamp;
    std::optional<double> utcOffset;
    std::optional<std::string> place;

    void addTo(CLI::App& command)
    {
        command.option_defaults()->group("A station's CSV file, if it does not say");
        command.add_option("--station-stamp", stamp, "Where a row's time is in its period")
            ->type_name("start|middle|end|instant");
        command.add_option("--utc-offset", utcOffset, "How far its clock is ahead of UTC")
            ->check(CLI::Range(-14.0, 14.0).description({}))
            ->type_name("HOURS");
        command.add_option("--station-at", place, "Where the station is")->type_name("LAT,LON");
    }

    StationConvention convention() const
    {
        return {stamp ? std::optional(parseStamp(*stamp)) : std::nullopt, utcOffset,
                place ? std::optional(parsePlace(*place)) : std::nullopt};
    }
};

} // namespace solarflow
