#include "evaluation/Evaluation.h"
#include "dataset/DatasetWriter.h"
#include "dataset/StoredDataset.h"
#include "evaluation/Breakdown.h"
#include "evaluation/Measures.h"
#include "formats/Cache.h"
#include "support/Support.h"
#include "support/TinyData.h"
#include "training/NewModel.h"

using namespace solarflow;

namespace {

/// It counts how often samples other than the first, which identifies the data, are read.
class CountedData : public TinyData
{
public:
    using TinyData::TinyData;

    Sample load(size_t index) const override
    {
        loads += index > 0;
        return TinyData::load(index);
    }

    mutable std::atomic<int> loads = 0;
};

Predictor bicubicFor(const SampleSource& data)
{
    return {Model::withoutWeights("bicubic", Device()), data};
}

Model untrained(const SampleSource& data, uint64_t weights = 0)
{
    return {"tiny", newModel(tinyPlan({}, "flowmatch"), data, nullptr, ignoreProgress).card(),
            Device(), weights};
}

double maeOf(const Predictor& predictor, const std::shared_ptr<const SampleSource>& data)
{
    return maeByLevel(evaluate({&predictor, 1}, data), 0).back();
}

Estimate scoreOf(const Results& results, const std::string& key)
{
    const Summary summary(results);
    return summary.scores[0].at(std::ranges::find(summary.measures, key, &Measure::key) -
                                summary.measures.begin());
}

/// Each sample's baseline is off by the amount given.
std::shared_ptr<TinyData> offBy(const std::vector<float>& errors)
{
    const auto data = std::make_shared<TinyData>(errors.size());
    for (size_t i = 0; i < errors.size(); ++i) {
        Sample& sample = data->stored[i];
        sample.reference = Field(sample.site.grid, 100);
        sample.baseline = Field(sample.site.grid, 100 + errors[i]);
    }
    return data;
}

} // namespace

class EvaluationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { fs::remove_all(cacheFolder()); }

    void scoresPoolCellsNotSamples()
    {
        const auto data = offBy({-10, 40});
        std::ranges::fill(data->stored[1].reference->values().first(280), missing);
        const Predictor bicubic = bicubicFor(*data);
        const Results results = evaluate({&bicubic, 1}, data);
        QCOMPARE(scoreOf(results, "mae").value, 20);
        QCOMPARE(scoreOf(results, "rmse").value, std::sqrt(600));
        QCOMPARE(scoreOf(results, "bias").value, 20.0 / 3);
        QCOMPARE(scoreOf(results, "skill").value, 0);
        QCOMPARE(scoreOf(results, "relative_l2").value, 0.25);
        QVERIFY(std::isnan(scoreOf(results, "mae").low));
        const Field& map = *results.sites.at(0).meanErrors[0];
        QCOMPARE(map(0, 0), -10);
        QCOMPARE(map(19, 0), 15);
        QCOMPARE(worstScenes(results, 1).at(0)->index, 1);
        QCOMPARE(maeBy(Factor::Month, results, 0).x, std::vector{6.0});
        QCOMPARE(maeBy(Factor::SolarHour, results, 0).x, std::vector{11.5}); // 18:30 UTC at 100.3 W
    }

    void maskedCellsChangeNoScore()
    {
        std::vector<std::vector<double>> scores;
        for (const float hidden : {0.F, 900.F}) {
            init();
            const auto data = std::make_shared<TinyData>(6);
            for (Sample& sample : data->stored)
                for (size_t i = 100; i < 190; ++i) {
                    (*sample.reference)[i] = missing;
                    sample.baseline[i] = hidden;
                }
            const Predictor predictor(untrained(*data), *data, {.members = 3});
            const Results results = evaluate({&predictor, 1}, data);
            std::vector<double>& all = scores.emplace_back(meanSpectrum(results, 0).y);
            all.append_range(rankHistogram(results, 0));
            const Summary summary(results);
            for (const auto [value, low, high] : summary.scores[0])
                all.insert(all.end(), {value, low, high});
        }
        QVERIFY(scores[0] == scores[1]);
    }

    void nothingIsComputedTwiceEvenAfterACancel()
    {
        const auto data = std::make_shared<CountedData>(20);
        const std::vector<Predictor> predictors{{untrained(*data), *data}, bicubicFor(*data)};
        const Results whole = evaluate(predictors, data);
        init();
        size_t partial = 0;
        const EvaluationOptions watched{
            .onPartial = [&](const Results& results) { partial = results.scenes.size(); }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, evaluate(predictors, data, watched, [](const Text&, size_t done, size_t) {
                if (done == 12)
                    throw Cancelled();
            }));
        QCOMPARE_GT(partial, 0);
        data->loads = 0;
        evaluate(predictors, data);
        QCOMPARE(data->loads, 8);
        const Results cached = evaluate(predictors, data);
        evaluate(std::span(predictors).subspan(1), data, {Split::Test});
        QCOMPARE(data->loads, 8);
        QCOMPARE(maeByLevel(cached, 0), maeByLevel(whole, 0));
        QCOMPARE(meanSpectrum(cached, 0).y, meanSpectrum(whole, 0).y);
        QCOMPARE(
            largestDifference(*cached.sites.at(0).meanErrors[0], *whole.sites.at(0).meanErrors[0]),
            0);
        QCOMPARE(largestDifference(*cached.sites.at(0).exampleResults[0],
                                   *whole.sites.at(0).exampleResults[0]),
                 0);
    }

    void nothingStaleOrDamagedIsShown()
    {
        const Scratch scratch;
        TinyData source(6);
        const auto stored = [&] {
            storeDataset(source, {scratch / "data", true}, ignoreProgress);
            return std::make_shared<StoredDataset>(scratch / "data");
        };
        const auto data = stored();
        const Model model = untrained(*data);
        const double first = maeOf({model, *data}, data);
        QCOMPARE_NE(maeOf({model, *data, {.seed = 1}}, data), first);
        QCOMPARE_NE(maeOf({model, *data, {.overrides = {{"flow_steps", "3"}}}}, data), first);
        QCOMPARE_NE(maeOf({untrained(*data, 1), *data}, data), first);
        for (const fs::path& file : fs::directory_iterator(cacheFolder() / "scores"))
            cutInHalf(file);
        QCOMPARE(maeOf({model, *data}, data), first);
        (*source.stored[4].reference)[7] += 50;
        QCOMPARE_NE(maeOf({model, *data}, stored()), first);
    }

    void membersAreTheSeedsThatFollow()
    {
        const TinyData data(6);
        const Model model = untrained(data);
        const std::span sample(data.stored.data(), 1);
        const Estimates ensemble =
            Predictor(model, data, {.seed = 4, .members = 3}).estimate(sample)[0];
        QCOMPARE(ensemble.members.size(), 3);
        for (uint64_t member = 0; member < 3; ++member)
            QCOMPARE(largestDifference(
                         ensemble.members[member],
                         Predictor(model, data, {4 + member}).estimate(sample)[0].result()),
                     0);
    }

    void intervalsResampleDaysNotHours()
    {
        // Ten copies of each day's error are no more evidence than one.
        std::vector<float> daily(12);
        std::vector<float> hourly(120);
        for (size_t i = 0; i < hourly.size(); ++i)
            daily[i / 10] = hourly[i] = float(10 + i / 10 * 7 % 12);
        const auto intervalOf = [](const std::vector<float>& errors) {
            const auto data = offBy(errors);
            const Time start = data->infos[0].interval.start - std::chrono::hours(18);
            const size_t hours = errors.size() / 12;
            for (size_t i = 0; i < errors.size(); ++i)
                data->infos[i].interval =
                    Interval::hourFrom(start + std::chrono::hours(i / hours * 24 + i % hours));
            const Predictor bicubic = bicubicFor(*data);
            const Estimate mae = scoreOf(evaluate({&bicubic, 1}, data), "mae");
            return mae.high - mae.low;
        };
        VERIFY_NEAR(intervalOf(hourly), intervalOf(daily), 1e-9);
        VERIFY_NEAR(intervalOf(daily), 2 * 1.96 * std::sqrt(143.0 / 12 / 12), 0.3);
    }

    void winsAndGainsFollowTheSamples()
    {
        const auto data = std::make_shared<TinyData>(9);
        const std::vector<Predictor> predictors{
            bicubicFor(*data), bicubicFor(*data), {untrained(*data), *data}};
        const Results results = evaluate(predictors, data);
        const GainByComplexity gains = gainByComplexity(results, 2);
        const auto wins =
            double(std::ranges::count_if(gains.points.y, [](double gain) { return gain > 0; }));
        QCOMPARE(gains.points.y[4], results.scenes[4]->mae(2) - results.scenes[4]->mae(0));
        QCOMPARE(mean(gains.binned().y), mean(gains.points.y));
        QCOMPARE(Summary(results).comparisons[1].winRate, wins / 9);
        QCOMPARE(summariseSites(results).at(0).winRate,
                 (std::vector{wins / 18, wins / 18, (9 - wins) / 9}));
    }
};

QTEST_GUILESS_MAIN(EvaluationTest)
#include "EvaluationTest.moc"
