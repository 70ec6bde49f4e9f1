#pragma once

#include "evaluation/Results.h"

namespace solarflow {

/// Writes every view of the Analyse page as figures/NAME.{pdf,png,csv}, and as one self-contained
/// report.html. It is for a program without a window: it starts Qt itself, and needs no display.
void writeReport(const Results& results, const std::filesystem::path& folder);

} // namespace solarflow
