#pragma once

#include "methods/Losses.h"
#include "methods/flow/Backbone.h"

// The conditional flow-matching generator: section 4.1 of the SolarFlowRefiner paper.

namespace solarflow {

/// The entry of a method that has this generator, with the generator's settings and `own`.
MethodEntry flowEntry(const std::string& name, const MethodFactory& create,
                      const std::vector<std::vector<Setting>>& own);

/// For MethodEntry::adopts. A compact `unet` is the shared encoder with its direct guess.
bool hasTheSharedEncoder(const Settings& own, const std::string& method, const Settings& theirs);
/// Does nothing unless `other` is such a `unet`.
void takeEncoderOfUNet(const Method& other, Generator& generator);

/// The sampler that the authors' code uses wherever it is not differentiated through.
SettingValues papersStandaloneSampler();

/// The noise, then each step of the sampler. The last is level 0.
std::vector<StepLabel> flowSteps(const Settings& settings);

/// Equations 5 to 7.
Tensor flowLoss(const VelocityField& velocity, const Batch& batch, Noise& noise);

/// Whether the run is in its first stage, in which a shared encoder learns its guess alone.
bool trainsEncoderAlone(const BoundGenerator& generator, const Settings& settings, double progress);

/// Equations 8 to 10, differentiably: carries `state` from time 0 to 1 in equal steps, passing
/// each new state to `sink` if there is one.
Tensor integrate(const VelocityField& velocity, Tensor state, int steps, const std::string& solver,
                 const StepSink& sink = {});

/// The base residual from fresh noise. `sink` receives all of flowSteps().
Tensor generate(const VelocityField& velocity, const Inputs& inputs, Noise& noise,
                const Settings& settings, const StepSink& sink = {});

} // namespace solarflow
