#pragma once

#include "ui/state/Selection.h"

namespace solarflow {

/// Keeps models open between requests. It belongs to one background thread.
class OpenModels
{
public:
    /// `device` is what Device's constructor takes.
    explicit OpenModels(std::string device) : m_device(std::move(device)) {}

    Device device() const { return Device(m_device); }
    /// Throws Error if the model cannot be opened, or cannot run on the data.
    Predictor predictorFor(const ModelRequest& request, const SampleSource& data);

private:
    std::string m_device;
    /// By reference, each with the id under which it was opened.
    std::map<std::string, std::pair<int, Model>> m_models;
};

} // namespace solarflow
