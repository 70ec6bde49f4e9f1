#pragma once

#include "dataset/ImportReport.h"
#include "dataset/import/ImportOptions.h"
#include "dataset/import/Survey.h"
#include "formats/StagedFolder.h"

namespace solarflow {

/// Pairs the sources period by period, applies quality control and stores what passes. Throws
/// Error, leaving nothing behind, for unusable input or if nothing passes. If it is cancelled or
/// killed, the finished tiles stay in a hidden folder, and the same call takes them over.
ImportReport importSurveyed(const Survey& survey, const Destination& destination,
                            const ImportOptions& options, const Progress& progress);

ImportReport importFiles(const std::vector<std::filesystem::path>& paths,
                         const Destination& destination, const ImportOptions& options = {},
                         const Progress& progress = ignoreProgress);

} // namespace solarflow
