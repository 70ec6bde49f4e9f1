#include "training/Trainer.h"
#include "field/ErrorSums.h"
#include "formats/Files.h"
#include "formats/Json.h"
#include "inference/Batches.h"
#include "inference/ModelLibrary.h"
#include "methods/Registry.h"
#include "support/Tensors.h"
#include "support/TinyData.h"
#include "training/NewModel.h"
#include "training/RunStatus.h"
#include "training/TrainingBatches.h"

using namespace solarflow;

namespace {

using Kind = RunEvent::Kind;

void proceed(const fs::path& run, const TinyData& data, int stopAt = -1)
{
    const auto stop = [stopAt](const Text& activity, size_t done, size_t) {
        if (activity.english() == "Training" && std::cmp_equal(done, stopAt))
            throw Cancelled();
    };
    continueRun(RunFolder(run), data, {.progress = stop});
}

void train(const fs::path& run, const RunPlan& plan, const TinyData& data,
           const Model* from = nullptr)
{
    createRun(plan, data, from, {run});
    proceed(run, data);
}

std::vector<RunEvent> eventsOf(const fs::path& run, Kind kind)
{
    std::vector<RunEvent> events = readLog(RunFolder(run).logFile());
    std::erase_if(events, [kind](const RunEvent& event) { return event.kind != kind; });
    return events;
}

bool haveTheSameModel(const fs::path& a, const fs::path& b)
{
    return contentOf(RunFolder(a).modelFile()) == contentOf(RunFolder(b).modelFile());
}

} // namespace

class TrainerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRunWithMuonLearnsAndResumesToTheSameBytes()
    {
        const TinyData data;
        const Scratch scratch;
        const auto planWith = [](const char* optimiser) {
            return tinyPlan({{"optimiser", optimiser},
                             {"widths", "16,16"},
                             {"head_width", "16"},
                             {"steps", "80"},
                             {"learning_rate", "0.002"}});
        };
        for (const char* optimiser : {"muon", "adamw"})
            train(scratch / optimiser, planWith(optimiser), data);
        const auto maeWith = [&](const char* optimiser) {
            return RunStatus::read(RunFolder(scratch / optimiser)).bestMae().value();
        };
        const Sample sample = data.load(0);
        QCOMPARE_LT(maeWith("muon"),
                    0.5 * ErrorSums::between(sample.baseline, *sample.reference).mae());
        QCOMPARE_NE(maeWith("muon"), maeWith("adamw"));

        createRun(planWith("muon"), data, nullptr, {scratch / "paused"});
        QVERIFY_THROWS_EXCEPTION(Cancelled, proceed(scratch / "paused", data, 60));
        proceed(scratch / "paused", data);
        QVERIFY(haveTheSameModel(scratch / "muon", scratch / "paused"));
    }

    void aRunThatLacksNewerSettingsGoesOnAsItBegan()
    {
        const TinyData data;
        const Scratch scratch;
        const RunPlan plan =
            tinyPlan({{"optimiser", "adamw"}, {"context", "0"}, {"corrects", "state"}});
        createRun(plan, data, nullptr, {scratch / "run"});
        const RunFolder run(scratch / "run");
        Json stored = Json::parse(contentOf(scratch / "run/run.json"));
        for (const char* key : {"optimiser", "context", "corrects"})
            QCOMPARE(stored["settings"].erase(key), 1);
        writeFile(scratch / "run/run.json", jsonText(stored));
        QVERIFY(run.readPlan().settings.values() == plan.settings.values());
    }

    void learnsAndKeepsTheBestModel()
    {
        const TinyData data;
        const Scratch scratch;
        train(scratch / "run",
              tinyPlan({{"steps", "150"}, {"validate_every", "10"}, {"checkpoint_every", "50"}}),
              data);
        const std::vector<RunEvent> validations = eventsOf(scratch / "run", Kind::Validation);
        QCOMPARE(validations.size(), 15);
        QCOMPARE(validations.back().values.size(), 9);
        QCOMPARE_LT(validations.back().values.back(), validations.front().values.back() / 4);

        const auto best = std::ranges::min(
            validations, {}, [](const RunEvent& event) { return event.values.back(); });
        const TrainingRecord record = openModel(scratch / "run", Device()).card().history.back();
        QCOMPARE(record.validationMae, best.values.back());
        QCOMPARE(record.steps, best.step);
        QCOMPARE(RunFolder(scratch / "run").checkpoints().size(), 2);
    }

    void holesAreCutOnlyWhereNoBaseIsCached()
    {
        const TinyData data;
        const RunPlan plan = tinyPlan({{"holes", "1"}});
        const ModelCard card = newModel(plan, data, nullptr, ignoreProgress).card();
        const auto cellsInGaps = [&](const FrozenBases& bases) {
            return TrainingBatches(plan, data, card, {}, bases)
                .at(0)
                .inputs.conditions.select(1, -1)
                .sum()
                .item<double>();
        };
        FrozenBases bases;
        for (const size_t index : data.indices({}))
            bases[index] = torch::zeros({1, 1, 20, 28});
        QCOMPARE_GT(cellsInGaps({}), 0);
        QCOMPARE(cellsInGaps(bases), 0);
    }

    void unmarkedGapsAreFilledAsMarkedOnesAre()
    {
        const TinyData data;
        const auto conditionsWith = [&](const char* gaps) {
            const RunPlan plan = tinyPlan({{"holes", "1"}, {"gaps", gaps}});
            const ModelCard card = newModel(plan, data, nullptr, ignoreProgress).card();
            return TrainingBatches(plan, data, card, {}, {}).at(0).inputs.conditions;
        };
        QVERIFY(at::equal(conditionsWith("unmarked"), conditionsWith("fill").slice(1, 0, -1)));
    }

    void glintsChangeTheReflectancesAlone()
    {
        const TinyData data;
        const ModelCard card = newModel(tinyPlan(), data, nullptr, ignoreProgress).card();
        const auto batchWith = [&](const char* glints) {
            return TrainingBatches(tinyPlan({{"glints", glints}, {"batch", "8"}}), data, card, {},
                                   {})
                .at(0);
        };
        const Batch plain = batchWith("0");
        const Batch glinting = batchWith("0.1");
        QVERIFY(at::equal(plain.residual, glinting.residual));
        for (size_t i = 0; i < card.channels.size(); ++i)
            QCOMPARE(at::equal(plain.inputs.conditions.select(1, int64_t(i)),
                               glinting.inputs.conditions.select(1, int64_t(i))),
                     !card.channels[i].quantity.name.starts_with("vis"));
    }

    void flowMethodsResumeFromAnyStageToTheSameBytes_data()
    {
        QTest::addColumn<RunPlan>("plan");
        for (const MethodEntry& method : allMethods())
            if (method.family == "flow")
                QTest::newRow(method.name.c_str()) << tinyPlan({{"steps", "60"}}, method.name);
        QTest::newRow("U-Nets") << tinyPlan({{"steps", "60"},
                                             {"backbone", "unets"},
                                             {"widths", "16"},
                                             {"states", "path"},
                                             {"update", "anchored"},
                                             {"levels", "2"}});
    }

    void flowMethodsResumeFromAnyStageToTheSameBytes()
    {
        QFETCH(RunPlan, plan);
        const TinyData data;
        const Scratch scratch;
        train(scratch / "whole", plan, data);
        const Sample sample = data.load(0);
        QCOMPARE_LT(RunStatus::read(RunFolder(scratch / "whole")).bestMae().value(),
                    0.5 * ErrorSums::between(sample.baseline, *sample.reference).mae());

        // A method that trains its generator first meets the last stop in its second run.
        createRun(plan, data, nullptr, {scratch / "broken"});
        for (const int stop : {3, 8, 49, plan.generatorPlan() ? 7 : 50}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, proceed(scratch / "broken", data, stop));
            QCOMPARE(RunStatus::read(RunFolder(scratch / "broken")).state,
                     RunStatus::State::Stopped);
        }
        proceed(scratch / "broken", data);
        QVERIFY(haveTheSameModel(scratch / "whole", scratch / "broken"));
    }

    void fineTuningLetsTheGeneratorLearnAtThePresetsRate()
    {
        const ModelCard card = openModel(defaultModelName, Device()).card();
        QCOMPARE_LT(card.settings.number("generator_rate"), 1);
        QCOMPARE(planRun(card.method, Preset::Compact, &card).settings.number("generator_rate"), 1);
    }

    void aGeneratorCanStartFromAPlainUNet_data()
    {
        QTest::addColumn<QString>("method");
        for (const char* method : {"solarflowrefiner", "flowmatch"})
            QTest::newRow(method) << method;
    }

    void aGeneratorCanStartFromAPlainUNet()
    {
        QFETCH(QString, method);
        const TinyData data;
        const Model unet = openModel("unet", Device());
        RunPlan plan = planRun(method.toStdString(), Preset::Compact, &unet.card());
        const auto taken = newModel(plan, data, &unet, ignoreProgress).method().named_parameters();
        for (const auto& given : unet.method().named_parameters())
            QVERIFY(at::equal(given.value(),
                              taken["generator" + given.key().substr(given.key().find('.'))]));
        plan.settings.set({{"backbone", "unets"}});
        VERIFY_CONTAINS(errorOf([&] { newModel(plan, data, &unet, ignoreProgress); }),
                        "cannot start from");
    }

    void aFrozenGeneratorStaysAsItWasGiven()
    {
        const TinyData data;
        const Scratch scratch;
        train(scratch / "generator", tinyPlan({}, "flowmatch"), data);
        const Model generator = openModel(scratch / "generator", Device());
        for (const char* method : {"flowrefiner-ode", "flowrefiner-pde"}) {
            train(scratch / method, tinyPlan({}, method), data, &generator);
            QVERIFY(!RunFolder(scratch / method).generatorRun().exists());
            const NamedTensors after =
                namedParameters(openModel(scratch / method, Device()).method());
            for (const auto& [name, before] : namedParameters(generator.method()))
                QVERIFY(at::equal(after.at(name), before));
        }
    }

    void fineTuningStartsFromTheModelAndRemembersItsPast()
    {
        TinyData data;
        const Scratch scratch;
        const Model shipped = openModel(defaultModelName, Device());
        RunPlan plan = planRun(defaultModelName, nearestPreset(&shipped.card()), &shipped.card());
        plan.settings.set({{"steps", "1"}, {"learning_rate", "1e-9"}, {"batch", "1"}});
        train(scratch / "tuned", plan, data, &shipped);
        const Model tuned = openModel(scratch / "tuned", Device());
        QCOMPARE_LE(largestDifference(at::flatten_dense_tensors(tuned.method().parameters()),
                                      at::flatten_dense_tensors(shipped.method().parameters())),
                    1e-6);
        QCOMPARE(tuned.card().residual.deviation, shipped.card().residual.deviation);
        VERIFY_CONTAINS(tuned.card().caveats().at(0).english().c_str(), "partly from simulated");

        plan.settings.set({{"widths", "8"}});
        VERIFY_CONTAINS(errorOf([&] { train(scratch / "wider", plan, data, &shipped); }),
                        "widths = 24,48,64");
        QCOMPARE(scratch.entries(), QStringList{"tuned"});
    }

    void neverBeginsAgainUnnoticed()
    {
        const TinyData data;
        const Scratch scratch;
        const RunFolder run(scratch / "run");
        createRun(tinyPlan(), data, nullptr, {run.path()});
        QVERIFY_THROWS_EXCEPTION(Cancelled, proceed(run.path(), data, 12));
        for (const auto& [step, file] : run.checkpoints())
            fs::remove(file);
        VERIFY_CONTAINS(errorOf([&] { proceed(run.path(), data); }), "no whole checkpoint");
    }

    void discardingSparesOtherFiles()
    {
        const Scratch scratch;
        train(scratch.path(), tinyPlan({{"steps", "2"}}, "flowrefiner-pde"), TinyData());
        writeFile(scratch / "notes.txt", "mine");
        RunFolder(scratch.path()).discard();
        QCOMPARE(scratch.entries(), QStringList{"notes.txt"});
    }

    void fallsBackFromADamagedCheckpointAndSaysSo()
    {
        const TinyData data;
        const Scratch scratch;
        train(scratch / "whole", tinyPlan(), data);
        for (const bool isCut : {true, false}) {
            const RunFolder run(scratch / (isCut ? "cut" : "flipped"));
            createRun(tinyPlan(), data, nullptr, {run.path()});
            QVERIFY_THROWS_EXCEPTION(Cancelled, proceed(run.path(), data, 18));
            std::string bytes = contentOf(run.checkpointFile(18));
            bytes[bytes.size() - 99] ^= 1;
            writeFile(run.checkpointFile(18), isCut ? bytes.substr(0, 5000) : bytes);

            proceed(run.path(), data);
            QCOMPARE(eventsOf(run.path(), Kind::Start).back().step, 15);
            VERIFY_CONTAINS(eventsOf(run.path(), Kind::Notice).at(0).message.c_str(),
                            "checkpoint-18.safetensors is damaged");
            QCOMPARE(eventsOf(run.path(), Kind::Loss).size(), 24);
            QVERIFY(haveTheSameModel(scratch / "whole", run.path()));
        }
    }

    void stopsEarlyWithoutImprovement()
    {
        const Scratch scratch;
        train(scratch / "run",
              tinyPlan({{"learning_rate", "1e-9"}, {"validate_every", "2"}, {"patience", "3"}}),
              TinyData());
        QCOMPARE(eventsOf(scratch / "run", Kind::Finish).at(0).step, 8);
    }

    void aLossThatIsNotFiniteEndsTheRunAndKeepsItsCheckpoint()
    {
        TinyData data;
        const Scratch scratch;
        createRun(tinyPlan(), data, nullptr, {scratch / "run"});
        QVERIFY_THROWS_EXCEPTION(Cancelled, proceed(scratch / "run", data, 6));
        const std::string checkpoint = contentOf(RunFolder(scratch / "run").checkpointFile(6));
        for (Sample& sample : data.stored)
            sample.reference = Field(sample.site.grid, INFINITY);
        VERIFY_CONTAINS(errorOf([&] { proceed(scratch / "run", data); }),
                        "stopped being finite at step 7");
        VERIFY_CONTAINS(eventsOf(scratch / "run", Kind::Failure).at(0).message.c_str(), "finite");
        QVERIFY(contentOf(RunFolder(scratch / "run").checkpoints().rbegin()->second) == checkpoint);
    }

    void aRunHasOneWriterAndOneDataSet()
    {
        const TinyData data;
        const Scratch scratch;
        createRun(tinyPlan(), data, nullptr, {scratch / "run"});
        VERIFY_CONTAINS(errorOf([&] { proceed(scratch / "run", TinyData(21)); }),
                        "does not hold the samples");
        const auto lock = RunFolder(scratch / "run").lock();
        VERIFY_CONTAINS(errorOf([&] { proceed(scratch / "run", data); }), "Another process");
        VERIFY_CONTAINS(
            errorOf([&] { createRun(tinyPlan(), data, nullptr, {scratch / "run", true}); }),
            "Another process");
    }

    void tooFewDaysNeedSplitAllWhichMarksTheModel()
    {
        const TinyData data(2);
        const Scratch scratch;
        RunPlan plan = tinyPlan();
        VERIFY_CONTAINS(errorOf([&] { train(scratch / "run", plan, data); }), "--split all");
        QCOMPARE(scratch.entries(), QStringList());
        plan.usesAllSamples = true;
        train(scratch / "run", plan, data);
        QVERIFY(openModel(scratch / "run", Device()).card().isUnvalidated());
    }

    void normalisesByTheTrainingSamplesAlone()
    {
        TinyData data;
        for (size_t i = 0; i < data.stored.size(); ++i) {
            Field& vis047 = data.stored[i].conditions[5].field;
            for (size_t cell = 0; cell < vis047.size(); ++cell)
                vis047[cell] = data.infos[i].split == Split::Train ? float(3 + 4 * (cell % 2)) : 99;
        }
        const ModelCard card =
            newModel(tinyPlan({{"channels", "satellite"}}), data, nullptr, ignoreProgress).card();
        QCOMPARE(card.channels.size(), 5);
        QCOMPARE(card.channels[0].moments.mean, 5);
        QCOMPARE(card.channels[0].moments.deviation, 2);
    }
};

QTEST_GUILESS_MAIN(TrainerTest)
#include "TrainerTest.moc"
