#pragma once

#include "dataset/import/ImportOptions.h"
#include "dataset/import/Stack.h"

namespace solarflow {

/// How images and arrays become samples. Fields of one size make a site, and cases are numbered
/// through the files in order.
class StackSamples
{
public:
    /// Throws Error for a file that is damaged or does not go with the others or the options.
    StackSamples(const RawFiles& files, const ImportOptions& options, const Progress& progress);

    const DataDescription& description() const { return m_description; }
    size_t size() const { return m_size; }
    /// For the ImportReport.
    std::vector<Text> conversions() const;

    /// Throws Error for a field without any value.
    void forEachSample(const Site& site, const std::function<void(const Sample&)>& sink,
                       const Progress& progress) const;

private:
    struct Placed
    {
        Stack stack;
        int tile;
        size_t firstCase;
    };

    const Site& siteFor(const Stack& stack);
    /// Of the squares that a field is cut into, or of the one whole.
    std::vector<Cell> cornersIn(const Stack& stack) const;

    double m_scale;
    int m_crop;
    /// The files hold coarse fields to enlarge, and there is no reference.
    bool m_areCoarse;
    DataDescription m_description;
    std::vector<Placed> m_stacks;
    size_t m_size = 0;
};

} // namespace solarflow
