#pragma once

#include "evaluation/Measures.h"

namespace solarflow {

/// Writes samples.csv and summary.json.
void writeScores(const Results& results, const Summary& summary,
                 const std::filesystem::path& folder);

/// "FID", or a name that says that its weights are not the usual ones.
Text fidName(const Results& results);

/// Why LPIPS or FID is missing from the results, and the remedy; empty if neither is.
Text unavailableScores(const Results& results);

} // namespace solarflow
