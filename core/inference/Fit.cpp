#include "inference/Fit.h"

#include <algorithm>

namespace solarflow {

Text misfitOf(const ModelCard& card, const std::string& name, const SampleSource& data)
{
    const DataDescription& description = data.description();
    if (card.history.empty())
        return {};
    const auto lack = [&](const Quantity& wanted) {
        return Text::tr("The model %1 needs %2 in units of '%3', which %4 does not have. "
                        "Choose another model, or train one on this data set.")
            .arg(name, wanted.name, wanted.units, data.name());
    };
    const auto agree = [](const Quantity& a, const Quantity& b) {
        return a.name == b.name && a.units == b.units;
    };
    if (!agree(card.target, description.target) || card.bands != description.bands)
        return lack(card.target);
    const int scale = card.shape().scale;
    for (const Site& site : description.sites)
        if (scale > 1 && (site.grid.rows() != scale * site.coarseGrid.rows() ||
                          site.grid.columns() != scale * site.coarseGrid.columns()))
            return Text::tr("The model %1 enlarges exactly %2 times, and %3 has another scale. "
                            "Import it with --scale %2, or choose another model.")
                .arg(name, scale, data.name());
    for (const ModelChannel& wanted : card.channels)
        if (std::ranges::none_of(description.channels, [&](const Channel& channel) {
                return agree(channel.quantity, wanted.quantity);
            }))
            return lack(wanted.quantity);
    return {};
}

} // namespace solarflow
