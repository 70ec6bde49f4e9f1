#include "dataset/OpenDataset.h"

#include "dataset/Stations.h"
#include "dataset/StoredDataset.h"
#include "dataset/simulation/SimulatedFlows.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "field/Error.h"
#include "field/Strings.h"

#include <regex>

namespace solarflow {

std::shared_ptr<SampleSource> simulatedData(const std::string& kind, size_t count, uint64_t seed,
                                            std::optional<double> scale)
{
    constexpr size_t most = 500'000;
    if (count < 1 || count > most)
        throw Error(Text::tr("Cannot simulate %1 samples. Choose from 1 to %2.").arg(count, most));
    const auto& keys = SimulatedFlows::kindKeys;
    if (const auto* key = std::ranges::find(keys, lowerCase(kind)); key != keys.end()) {
        if (const bool isSound = !scale || (*scale > 1 && *scale <= 16); !isSound)
            throw Error(Text::tr("The scale must be above 1 and at most 16, not %1.").arg(*scale));
        return std::make_shared<SimulatedFlows>(SimulatedFlows::Kind(key - keys.begin()), count,
                                                seed, scale.value_or(4));
    }
    if (lowerCase(kind) != "solar")
        throw Error(Text::tr("Cannot simulate '%1'. Use solar, navier-stokes or darcy.").arg(kind));
    if (scale)
        throw Error(Text::tr("Simulated skies have ERA5's own grid. Leave the scale out."));
    return std::make_shared<SimulatedSkies>(count, seed);
}

std::shared_ptr<SampleSource> openDataset(const std::string& reference)
{
    if (isSimulatedName(reference)) {
        const std::regex form(R"(simulated:(\d{1,18}):(\d{1,18})(?::([^:]+)(?::(\d+\.?\d*))?)?)");
        std::smatch parts;
        if (!std::regex_match(reference, parts, form))
            throw Error(Text::tr("'%1' is not of the form simulated:SAMPLES:SEED[:KIND[:SCALE]].")
                            .arg(reference));
        return simulatedData(parts[3].matched ? parts.str(3) : "solar", std::stoull(parts[1]),
                             std::stoull(parts[2]), parseNumber(parts.str(4)));
    }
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
    return isSimulatedName(reference)
               ? reference
               : std::filesystem::absolute(reference).lexically_normal().string();
}

} // namespace solarflow
