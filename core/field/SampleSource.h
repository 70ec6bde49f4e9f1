#pragma once

#include "field/Sample.h"

namespace solarflow {

/// Which ERA5 hour goes with the satellite's hour H to H+1: the one that covers it, stamped H+1,
/// or the one stamped H, as in the paper's code.
enum class Pairing { Aligned, Paper };

std::string pairingKey(Pairing pairing);
/// Throws Error for a word other than "aligned" and "paper".
Pairing parsePairing(const std::string& key);

/// What all samples of a data set share.
struct DataDescription
{
    /// Where the values come from. Origin, site and day together identify a scene in any copy.
    std::string origin;
    bool simulated = false;
    Pairing pairing = Pairing::Aligned;
    Quantity target;
    int bands = 1;
    std::vector<Channel> channels;
    std::vector<Site> sites{};

    /// As opposed to flow fields and images.
    bool isGeographic() const { return sites.empty() || sites.front().grid.isGeographic; }
    bool isRgb() const { return bands == 3; }
};

/// A data set, stored or simulated. Its functions may be called from several threads at once.
class SampleSource
{
public:
    virtual ~SampleSource() = default;

    /// What to call it in a message.
    virtual std::string name() const = 0;
    virtual const DataDescription& description() const = 0;
    /// Ordered by site, then time.
    virtual const std::vector<SampleInfo>& samples() const = 0;
    /// Throws Error if the sample cannot be read.
    virtual Sample load(size_t index) const = 0;

    /// The samples of one split, or all of them.
    std::vector<size_t> indices(std::optional<Split> split) const;
};

/// At most `count` of `indices`, evenly spread over them.
std::vector<size_t> spreadOver(const std::vector<size_t>& indices, size_t count);

} // namespace solarflow
