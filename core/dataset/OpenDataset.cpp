#include "dataset/OpenDataset.h"

#include "dataset/Stations.h"
#include "dataset/StoredDataset.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "field/Error.h"

namespace solarflow {

std::shared_ptr<SampleSource> openDataset(const std::string& reference)
{
    if (auto simulated = SimulatedSkies::fromName(reference))
        return simulated;
#ifdef SOLARFLOW_TORCH_ONLY
    throw Error(
        Text::tr("This build has no NetCDF, so it cannot read %1. Use simulated:SAMPLES:SEED.")
            .arg(reference));
#else
    return std::make_shared<StoredDataset>(reference);
#endif
}

std::vector<Station> stationsOf([[maybe_unused]] const SampleSource& data)
{
#ifndef SOLARFLOW_TORCH_ONLY
    if (const auto* stored = dynamic_cast<const StoredDataset*>(&data))
        return readStations(stored->folder());
#endif
    return {};
}

std::string lastingReference(const std::string& reference)
{
    return SimulatedSkies::isName(reference)
               ? reference
               : std::filesystem::absolute(reference).lexically_normal().string();
}

} // namespace solarflow
