#pragma once

#include "inference/ModelCard.h"

namespace solarflow {

/// Why a model's target, scale or channels do not suit a data set; empty if they do.
Text misfitOf(const ModelCard& card, const std::string& name, const SampleSource& data);

} // namespace solarflow
