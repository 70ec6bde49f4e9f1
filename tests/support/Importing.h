#pragma once

#include "dataset/import/Importer.h"
#include "dataset/import/Readings.h"
#include "support/Support.h"

namespace solarflow {

/// By "start/end".
using Readings = std::map<std::string, double>;

/// From the folder raw to the folder data.
inline ImportReport import(const Scratch& scratch, const ImportOptions& options = {})
{
    return importFiles({scratch / "raw"}, {scratch / "data", true}, options);
}

inline Readings readingsOf(const fs::path& path, const std::string& variable,
                           std::optional<std::pair<double, double>> place = {},
                           const StationConvention& convention = {})
{
    Readings readings;
    const auto add = [&](const Interval& period, double value) {
        readings[isoTime(period.start).substr(0, 16) + "/" + isoTime(period.end).substr(11, 5)] =
            value;
    };
    readVariable(Survey::of({path}, ignoreProgress), variable, place, convention, add,
                 ignoreProgress);
    return readings;
}

} // namespace solarflow
