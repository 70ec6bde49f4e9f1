#pragma once

#include "dataset/import/StationFiles.h"
#include "dataset/import/Survey.h"

namespace solarflow {

/// Receives a period and its value in physical units, or NaN.
using ReadingSink = std::function<void(const Interval&, double)>;

/// Passes on a variable of any input through time, just as an import would read it: in the cell
/// that holds `place`, or else as the mean of all cells. A station's variable is "ghi"; in a file
/// of several, it is the station's name or tile. Throws Error if there is no such variable or cell.
void readVariable(const Survey& survey, const std::string& name,
                  const std::optional<std::pair<double, double>>& place,
                  const StationConvention& convention, const ReadingSink& sink,
                  const Progress& progress);

} // namespace solarflow
