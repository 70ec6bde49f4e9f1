#pragma once

#include "networks/Conv.h"

namespace solarflow {

/// The small network that each step of a trajectory runs on an encoder's features. Its output
/// starts at zero.
class StepHead : public nn::Module
{
public:
    StepHead(int features, int inputs, int outputs, int width);

    /// The share of the work that is the same for every step.
    Tensor prepare(const Tensor& features) { return m_features(features); }
    /// `input` is (batch, inputs, rows, columns); `time` is (batch), from 0 to 1.
    Tensor forward(const Tensor& prepared, const Tensor& input, const Tensor& time);

private:
    Conv m_features;
    Conv m_in;
    nn::Linear m_time;
    Conv m_middle;
    Conv m_out;
};

} // namespace solarflow
