#include "support/TinyData.h"

#include "dataset/PlainSamples.h"
#include "dataset/SolarBenchmark.h"
#include "dataset/Splits.h"
#include "field/Filters.h"
#include "support/Support.h"

namespace solarflow {

TinyData::TinyData(int count) : about(solarDescription())
{
    using namespace std::chrono;
    about.origin = "tiny test data";
    const Site site{3,
                    "tst",
                    "Test site",
                    40.4,
                    -100.4,
                    {Axis::between(41, 40, 20), Axis::between(-101, -99.6, 28)},
                    {{41.25, -0.25, 7}, {-101.25, 0.25, 9}}};
    about.sites = {site};
    Random random(7);
    for (int day = 0; day < count; ++day) {
        std::vector<Field> channels;
        for (const Channel& channel : about.channels) {
            const Grid& grid = channel.coarse ? site.coarseGrid : site.grid;
            channels.push_back(blur(randomField(grid.rows(), grid.columns(), random), 0.8));
        }
        Field reference = channels[5];
        for (float& value : reference.values())
            value = 1000 - value;
        infos.push_back({0, Interval::hourFrom(sys_days(2018y / June / 1) + days(day) + 18h)});
        stored.push_back(solarSample(site, infos.back().interval, channels, reference));
    }
    assignSplits(infos);
}

TinyFields::TinyFields(double scale, int side, int count) : TinyData(0)
{
    about = {"tiny test fields",
             false,
             Pairing::Aligned,
             {"value", "1"},
             1,
             {},
             {plainSite(1, "fields", side, side + 10, scale)}};
    Random random(8);
    for (int number = 0; number < count; ++number) {
        infos.push_back({0, Interval::ofCase(number, 0)});
        stored.push_back(sampleOfFine(about.sites[0], about.target, infos.back().interval,
                                      blur(randomField(side + 8, side + 18, random), 1.5), {4, 4}));
    }
    assignSplits(infos);
}

SettingValues tinySettings()
{
    return {{"widths", "8,8"},       {"head_width", "8"},
            {"flow_steps", "2"},     {"steps", "24"},
            {"batch", "2"},          {"learning_rate", "0.01"},
            {"validate_every", "8"}, {"checkpoint_every", "5"},
            {"crop", "16"}};
}

RunPlan tinyPlan(const SettingValues& changes, const std::string& method)
{
    RunPlan plan = planRun(method, Preset::Compact);
    plan.dataset = "tiny";
    plan.settings.set(tinySettings());
    plan.settings.set(changes);
    return plan;
}

} // namespace solarflow
