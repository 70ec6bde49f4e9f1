#include "dataset/DataSummary.h"

#include "field/ErrorSums.h"

#include <algorithm>

namespace solarflow {
namespace {

constexpr size_t mostSamples = 400;
constexpr size_t mostCells = mostSamples * 120 * 120;
/// Of each field, for the histograms.
constexpr size_t mostValues = 2000;
constexpr int binCount = 48;

struct Values
{
    std::vector<float> valid{};
    size_t seen = 0;

    void add(const Field& field, Random& random)
    {
        const bool takesAll = field.size() <= mostValues;
        for (size_t i = 0; i < std::min(field.size(), mostValues); ++i, ++seen)
            if (const float value = field[takesAll ? i : random.below(field.size())];
                std::isfinite(value))
                valid.push_back(value);
    }

    DataSummary::Histogram histogram(const Quantity& quantity) const
    {
        if (valid.empty())
            return {quantity};
        const auto [low, high] = std::ranges::minmax(valid);
        const double pad = low < high ? 0 : 0.5;
        DataSummary::Histogram result{quantity, std::vector<double>(binCount), low - pad,
                                      high + pad, double(valid.size()) / double(seen)};
        for (const float value : valid) {
            const auto bin = int(binCount * (value - result.low) / (result.high - result.low));
            result.shares[std::min(bin, binCount - 1)] += 1 / double(valid.size());
        }
        return result;
    }
};

class DailyCurves
{
public:
    void add(const Sample& sample, double baseline, double reference, double station)
    {
        using namespace std::chrono;
        const Time middle = sample.interval.middle();
        const double solar = duration<double>(middle - floor<days>(middle)) / 1h +
                             sample.site.grid.longitude.middle() / 15;
        const double time = std::fmod(solar + 48, 24);
        auto& [sum, count] = m_hours[int(time)];
        sum = {sum.time + time, sum.baseline + baseline, sum.reference + reference,
               sum.station + station};
        ++count;
    }

    std::vector<DataSummary::Hour> means() const
    {
        std::vector<DataSummary::Hour> hours;
        for (const auto& [hour, entry] : m_hours) {
            const auto& [sum, count] = entry;
            hours.push_back({sum.time / count, sum.baseline / count, sum.reference / count,
                             sum.station / count});
        }
        return hours;
    }

private:
    std::map<int, std::pair<DataSummary::Hour, double>> m_hours;
};

void addAreaMeans(DailyCurves& curves, const Sample& sample)
{
    if (!sample.reference) {
        curves.add(sample, sample.baseline.mean(), missing, missing);
    } else if (const double mean = sample.reference->mean(); !std::isnan(mean)) {
        curves.add(sample, mean + ErrorSums::between(sample.baseline, *sample.reference).bias(),
                   mean, missing);
    }
}

void addAtStations(DailyCurves& curves, const Sample& sample, const std::vector<Station>& stations)
{
    for (const Station& station : stations) {
        if (station.tile != sample.site.tile)
            continue;
        const float measured = station.over(sample.interval);
        const float baseline = station.valueOf(sample.baseline, sample.site.grid);
        const float reference =
            sample.reference ? station.valueOf(*sample.reference, sample.site.grid) : missing;
        if (isValid(measured) && isValid(baseline) && (isValid(reference) || !sample.reference))
            curves.add(sample, baseline, reference, measured);
    }
}

} // namespace

DataSummary DataSummary::of(const SampleSource& data, std::optional<int> site,
                            const std::vector<Station>& stations, const Progress& progress)
{
    std::vector<size_t> indices = data.indices({});
    std::erase_if(indices,
                  [&](size_t index) { return site && data.samples()[index].site != site; });
    // An even stride could fall in step with the hours of the day.
    Random random(0);
    random.shuffle(indices);

    const DataDescription& description = data.description();
    DataSummary summary;
    Values reference;
    Values baseline;
    std::vector<Values> channels(description.channels.size());
    DailyCurves overAreas;
    DailyCurves atStations;
    const size_t count = std::min(indices.size(), mostSamples);
    for (size_t cells = 0; summary.samplesRead < count && cells < mostCells;
         ++summary.samplesRead) {
        progress(Text::tr("Measuring the channels"), summary.samplesRead, count);
        const Sample sample = data.load(indices[summary.samplesRead]);
        cells += sample.baseline.size();
        baseline.add(sample.baseline, random);
        if (sample.reference)
            reference.add(*sample.reference, random);
        for (size_t i = 0; i < channels.size(); ++i)
            channels[i].add(sample.conditions[i].field, random);
        addAreaMeans(overAreas, sample);
        addAtStations(atStations, sample, stations);
    }

    summary.hasReference = reference.seen > 0;
    if (summary.hasReference)
        summary.histograms.push_back(reference.histogram(description.target));
    summary.histograms.push_back(baseline.histogram(description.target));
    for (size_t i = 0; i < channels.size(); ++i)
        summary.histograms.push_back(channels[i].histogram(description.channels[i].quantity));
    summary.isAtStations = !atStations.means().empty();
    summary.day = (summary.isAtStations ? atStations : overAreas).means();
    return summary;
}

} // namespace solarflow
