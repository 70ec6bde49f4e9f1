#include "dataset/simulation/SimulatedSkies.h"

#include "dataset/Geography.h"
#include "dataset/SolarBenchmark.h"
#include "dataset/Splits.h"
#include "dataset/simulation/Reanalysis.h"
#include "dataset/simulation/Satellite.h"

#include <algorithm>
#include <numeric>

namespace solarflow {
namespace {

using namespace std::chrono;

constexpr size_t hoursPerDay = 3;
constexpr size_t daysPerYear = 365;
/// Raised whenever a seed comes to give other scenes, which then count as unseen by older models.
constexpr int simulatorVersion = 1;

/// Regimes take turns, so that even a small data set has them all. The cycle's length shares no
/// factor with the number of sites.
constexpr std::array regimeCycle{Regime::Frontal,    Regime::Cumulus,   Regime::Convective,
                                 Regime::Stratiform, Regime::Clear,     Regime::Convective,
                                 Regime::Frontal,    Regime::Cumulus,   Regime::Stratiform,
                                 Regime::Clear,      Regime::Convective};

/// The start of some consecutive daylight hours of a UTC day, more often under a high sun.
Time drawStart(const Site& site, Day day, Random random)
{
    const auto sunAt = [&](Time start) {
        return Sun(start + 30min)
            .from(site.grid.latitude.middle(), site.grid.longitude.middle())
            .up;
    };
    while (true) {
        const Time start = day + hours(random.below(25 - hoursPerDay));
        const float lowest = std::min(sunAt(start), sunAt(start + hours(hoursPerDay - 1)));
        if (lowest > 0.06 && random.chance(0.25 + lowest))
            return start;
    }
}

} // namespace

SimulatedSkies::SimulatedSkies(size_t count, uint64_t seed)
    : m_seed(seed), m_description(solarDescription())
{

    m_description.origin = "SolarFlow sky simulator " + std::to_string(simulatorVersion) +
                           ", seed " + std::to_string(seed);
    m_description.simulated = true;
    std::vector<Site>& sites = m_description.sites = paperSites();

    std::vector<int> dayOfYear(daysPerYear);
    std::ranges::iota(dayOfYear, 0);
    Random(seed).fork("calendar").shuffle(dayOfYear);

    // Sites and days advance together, so every pair occurs once before the next year begins.
    std::vector<std::pair<SampleInfo, Episode>> plan;
    for (size_t i = 0; i < count; ++i) {
        const size_t episode = i / hoursPerDay;
        const auto site = int(episode % sites.size());
        const Day day = Day(year(2018 + int(episode / (sites.size() * daysPerYear))) / 1 / 1) +
                        days(dayOfYear[episode % daysPerYear]);
        const Time start = drawStart(sites[site], day, Random(seed).fork(episode));
        plan.emplace_back(SampleInfo{site, Interval::hourFrom(start + hours(i % hoursPerDay))},
                          Episode{start, regimeCycle[episode % regimeCycle.size()]});
    }
    std::ranges::sort(plan, {}, [](const auto& entry) {
        return std::pair(entry.first.site, entry.first.interval.start);
    });
    for (const auto& [info, episode] : plan) {
        m_samples.push_back(info);
        m_episodes.push_back(episode);
    }
    assignSplits(m_samples);

    sites.resize(m_samples.back().site + 1);
    for (const Site& site : sites)
        m_land.push_back(landMask(site.grid));
}

std::string SimulatedSkies::name() const
{
    return "simulated:" + std::to_string(m_samples.size()) + ":" + std::to_string(m_seed);
}

Sample SimulatedSkies::load(size_t index) const
{
    const SampleInfo& info = m_samples.at(index);
    const Episode& episode = m_episodes[index];
    const Site& site = m_description.sites[info.site];
    const Field& land = m_land[info.site];
    const Interval hour = info.interval;
    const auto elapsed = [&](Time time) {
        return duration<double, hours::period>(time - episode.start).count();
    };

    const Random random = Random(m_seed).fork(site.tile).fork(secondsSince1970(episode.start));
    const Clouds clouds(episode.regime, random.fork("clouds"));
    const Surface surface(site, land, hour.day(), random.fork("surface"));
    const Satellite satellite(site, surface, random.fork("satellite"));

    std::array<SatelliteFields, framesPerHour> frames;
    for (int i = 0; i < framesPerHour; ++i) {
        const Time time = hour.start + (hour.end - hour.start) * i / framesPerHour;
        frames[i] = satellite.frame(clouds, clouds.stateAt(elapsed(time)), time);
    }
    addGaps(frames, random.fork(secondsSince1970(hour.start)));

    std::vector<Field> fields =
        simulateReanalysis(site, surface, clouds, clouds.forecastAt(elapsed(hour.middle())), hour,
                           random.fork("reanalysis"));
    for (size_t variable = 0; variable < frames[0].size(); ++variable) {
        std::array<Field, framesPerHour> series;
        for (int i = 0; i < framesPerHour; ++i)
            series[i] = std::move(frames[i][variable]);
        fields.push_back(meanOfFrames(series));
    }
    Field reference = std::move(fields.back());
    fields.pop_back();
    for (size_t i = 0; i < reference.size(); ++i)
        reference[i] = land[i] > 0 ? reference[i] : missing;
    return solarSample(site, hour, std::move(fields), std::move(reference));
}

} // namespace solarflow
