#include "field/Sample.h"

#include "field/Error.h"
#include "field/Filters.h"
#include "field/Strings.h"

namespace solarflow {

std::string splitKey(Split split)
{
    return lowerCase(splitName(split).english());
}

Text splitName(Split split)
{
    if (split == Split::Train)
        return Text::tr("Train");
    return split == Split::Validation ? Text::tr("Validation") : Text::tr("Test");
}

std::optional<Split> parseSplit(const std::string& key)
{
    const std::string word = lowerCase(key);
    if (word == "all")
        return std::nullopt;
    for (const Split split : {Split::Train, Split::Validation, Split::Test})
        if (word == splitKey(split))
            return split;
    throw Error(Text::tr("There is no split '%1'. Use train, validation, test or all.").arg(key));
}

Field Sample::condition(const std::string& name) const
{
    for (const auto& [channel, field] : conditions)
        if (channel.quantity.name == name)
            return channel.coarse ? lift(field, channel.quantity, site) : field;
    throw Error(Text::tr("The scene has no channel %1.").arg(name));
}

Random Sample::random(uint64_t seed) const
{
    return Random(seed).fork(site.tile).fork(secondsSince1970(interval.start));
}

Field lift(const Field& coarse, const Quantity& quantity, const Site& site)
{
    Field fine = interpolate(coarse, site.coarseGrid, site.grid);
    if (quantity.nonNegative)
        fine.clipBelow(0);
    return fine;
}

} // namespace solarflow
