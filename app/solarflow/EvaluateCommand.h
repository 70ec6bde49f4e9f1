#pragma once

#include "Commands.h"

#include "inference/ModelLibrary.h"
#include "inference/Perception.h"

namespace solarflow {

struct EvaluateArguments
{
    PredictionArguments common;
    std::vector<std::string> models{defaultModelName};
    std::filesystem::path weights = Perception::defaultFolder();
    bool skipsPerceptual = false;
    bool skipsFigures = false;

    /// The options about weights and figures.
    void addOutputsTo(CLI::App& command);
};

/// All that `solarflow evaluate` does.
void runEvaluate(const EvaluateArguments& arguments);

} // namespace solarflow
