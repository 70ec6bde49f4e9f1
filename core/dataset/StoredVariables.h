#pragma once

#include "field/SampleSource.h"
#include "formats/NetcdfFile.h"

// What data sets and predictions have in common as NetCDF files.

namespace solarflow {

/// The target quantity in another role: "ssr" and "baseline" give ssr_baseline.
inline Quantity inRole(Quantity target, const std::string& role)
{
    target.name += "_" + role;
    target.longName += ", " + role;
    return target;
}

inline Attributes provenanceOf(const DataDescription& data)
{
    return {{"source", data.origin},
            {"data_simulated", data.simulated ? "yes: simulated, not observed" : "no"},
            {"pairing", pairingKey(data.pairing)}};
}

} // namespace solarflow
