#include "inference/Predictor.h"
#include "formats/Files.h"
#include "formats/Safetensors.h"
#include "inference/ModelLibrary.h"
#include "support/Support.h"
#include "support/TinyData.h"
#include "training/NewModel.h"

using namespace solarflow;

namespace {

Model untrained(const TinyData& data)
{
    return newModel(tinyPlan(), data, nullptr, ignoreProgress);
}

Field resultOf(const Model& model, const TinyData& data, const PredictionOptions& options = {})
{
    return Predictor(model, data, options).estimate({data.stored.data(), 1})[0].result();
}

} // namespace

class PredictorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void streamsNamedStepsUntilCancelled()
    {
        const TinyData data;
        const Predictor predictor(untrained(data), data, {.overrides = {{"flow_steps", "8"}}});
        QStringList names;
        predictor.stream(data.load(0),
                         [&](const Step& step) { names << step.label.name.english().c_str(); });
        QCOMPARE(names.size(), 17);
        QCOMPARE((QStringList{names[0], names[8], names[16]}),
                 (QStringList{"Noise", "Flow step 8 of 8", "Level 8 of 8"}));
        QCOMPARE(predictor.estimate({data.stored.data(), 1})[0].levels.size(), 9);
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, predictor.stream(data.load(0), [](const Step&) { throw Cancelled(); }));
    }

    void aResultDependsOnTheSeedButNotOnItsBatch()
    {
        const TinyData data;
        const Model model = untrained(data);
        const std::vector<Sample> others{data.load(3), data.load(0), data.load(5)};
        const auto levelsWith = [&](uint64_t seed) {
            return Predictor(model, data, {.seed = seed}).estimate({&others[1], 1})[0].levels;
        };
        const Trajectory alone = levelsWith(0);
        const Trajectory together = Predictor(model, data).estimate(others)[1].levels;
        for (size_t level = 0; level < alone.size(); ++level)
            QCOMPARE_LE(largestDifference(together.at(level).field, alone[level].field), 0.01);
        // An untrained refiner returns the encoder's guess, whatever the generator drew.
        QCOMPARE_GT(largestDifference(levelsWith(1).front().field, alone.front().field), 1);
    }

    void aResultDoesNotDependOnTheReference()
    {
        TinyData data;
        const Model model = untrained(data);
        const Field withReference = resultOf(model, data);
        data.stored[0].reference.reset();
        QCOMPARE(largestDifference(resultOf(model, data), withReference), 0);
    }

    void matchesChannelsByName()
    {
        TinyData data;
        const Model model = untrained(data);
        const Field before = resultOf(model, data);
        std::ranges::reverse(data.about.channels);
        std::ranges::reverse(data.stored[0].conditions);
        QCOMPARE(largestDifference(resultOf(model, data), before), 0);

        data.about.channels[2].quantity.units = "degC";
        VERIFY_CONTAINS(errorOf([&] { resultOf(model, data); }), "needs ir133 in units of 'K'");
    }

    void refusesAnotherPairingOrMarksIt()
    {
        TinyData data;
        const Model model = untrained(data);
        data.about.pairing = Pairing::Paper;
        VERIFY_CONTAINS(errorOf([&] { resultOf(model, data); }), "--pairing aligned");
        VERIFY_CONTAINS(
            Predictor(model, data, {.ignorePairing = true}).caveats().back().english().c_str(),
            "pairing");
    }

    void bicubicIsTheBaselineAndIrradianceIsNeverNegative()
    {
        TinyData data;
        QCOMPARE(largestDifference(resultOf(openModel("bicubic", Device()), data),
                                   data.stored[0].baseline),
                 0);
        const Model model = untrained(data);
        data.stored[0].baseline = Field(data.about.sites[0].grid);
        QCOMPARE(std::ranges::min(resultOf(model, data).values()), 0.F);
        QCOMPARE_LT(std::ranges::min(
                        resultOf(model, data, {.overrides = {{"negatives", "keep"}}}).values()),
                    0.F);
    }

    void aSavedModelOpensWhole()
    {
        const TinyData data;
        const Scratch scratch;
        const Model model = untrained(data);
        model.save(scratch / "mine.safetensors");
        const Model opened = openModel(scratch / "mine.safetensors", Device());
        QCOMPARE(opened.name(), "mine");
        QCOMPARE(opened.card().toJson(), model.card().toJson());
        QCOMPARE(largestDifference(resultOf(opened, data), resultOf(model, data)), 0);
        for (const SampleInfo& info : data.samples())
            QCOMPARE(opened.card().hasLearned(data.about, info), info.split == Split::Train);
    }

    void namesAFileThatIsNoModel()
    {
        const Scratch scratch;
        const fs::path path = scratch / "m.safetensors";
        const auto failure = [&] { return errorOf([&] { openModel(path, Device()); }); };
        VERIFY_CONTAINS(failure(), "no model");
        writeSafetensors(path, {}, {});
        VERIFY_CONTAINS(failure(), "m.safetensors is damaged, or is not a SolarFlow model");
        writeSafetensors(path, {}, {{Model::cardKey, R"({"format_version": 99})"}});
        VERIFY_CONTAINS(failure(), "Update SolarFlow");
        writeSafetensors(path, {}, {{Model::cardKey, untrained(TinyData()).card().toJson()}});
        VERIFY_CONTAINS(failure(), "m.safetensors has no usable weights");
    }

    void namesADeviceThatIsNotThere()
    {
        VERIFY_CONTAINS(errorOf([] { Device("cuda:99"); }), "--device cpu");
        VERIFY_CONTAINS(errorOf([] { Device("tpu"); }), "no device 'tpu'");
    }
};

QTEST_GUILESS_MAIN(PredictorTest)
#include "PredictorTest.moc"
