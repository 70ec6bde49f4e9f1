#include "field/SampleSource.h"

#include "field/Error.h"
#include "field/Strings.h"

namespace solarflow {

std::string pairingKey(Pairing pairing)
{
    return pairing == Pairing::Aligned ? "aligned" : "paper";
}

Pairing parsePairing(const std::string& key)
{
    for (const Pairing pairing : {Pairing::Aligned, Pairing::Paper})
        if (lowerCase(key) == pairingKey(pairing))
            return pairing;
    throw Error(Text::tr("There is no pairing '%1'. Use aligned or paper.").arg(key));
}

std::vector<size_t> SampleSource::indices(std::optional<Split> split) const
{
    std::vector<size_t> result;
    for (size_t i = 0; i < samples().size(); ++i)
        if (!split || samples()[i].split == *split)
            result.push_back(i);
    return result;
}

std::vector<size_t> spreadOver(const std::vector<size_t>& indices, size_t count)
{
    std::vector<size_t> result(std::min(count, indices.size()));
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = indices[i * indices.size() / result.size()];
    return result;
}

} // namespace solarflow
