#include "dataset/OpenDataset.h"
#include "evaluation/Breakdown.h"
#include "evaluation/Evaluation.h"
#include "formats/Files.h"
#include "inference/ModelLibrary.h"
#include "support/Support.h"
#include "support/TinyData.h"
#include "training/NewModel.h"
#include "training/RunStatus.h"
#include "training/Study.h"

#include <numeric>

using namespace solarflow;

namespace {

using Data = std::shared_ptr<const SampleSource>;

RunPlan smallPlan(const std::string& method, const SettingValues& changes = {})
{
    const SettingValues sizes{{"widths", method == "resshift" ? "32,16" : "8,8"},
                              {"head_width", "8"},
                              {"width", "12"},
                              {"features", "12"},
                              {"growth", "8"},
                              {"groups", "1"},
                              {"depth", "2"},
                              {"encoder_blocks", "1"},
                              {"dense_layers", "2"},
                              {"modes", "8"},
                              {"flow_steps", "2"},
                              {"ode_steps", "2"},
                              {"levels", "2"},
                              {"shift_steps", "3"},
                              {"steps", "160"},
                              {"batch", "2"},
                              {"learning_rate", "0.008"},
                              {"validation_samples", "2"},
                              {"holes", "0"}};
    RunPlan plan = planRun(method, Preset::Compact);
    for (const auto& [key, value] : sizes)
        if (plan.settings.values().contains(key))
            plan.settings.set({{key, value}});
    if (plan.settings.integer("crop") > 0)
        plan.settings.set({{"crop", "18"}});
    // Their weights are for one frequency each, so they need many more steps to learn a local
    // filter.
    if (method == "fno" || method == "uno")
        plan.settings.set({{"steps", "600"}, {"width", "6"}, {"modes", "12"}});
    plan.settings.set(changes);
    return plan;
}

Model trained(const fs::path& run, const RunPlan& plan, const SampleSource& data, int pauseAt = -1)
{
    createRun(plan, data, nullptr, {run});
    const auto pause = [pauseAt](const Text& activity, size_t done, size_t) {
        if (activity.english() == "Training" && std::cmp_equal(done, pauseAt))
            throw Cancelled();
    };
    if (errorOf([&] { continueRun(RunFolder(run), data, {.progress = pause}); }) != "no error")
        continueRun(RunFolder(run), data);
    return openModel(run, Device());
}

/// On the test split, as a share of the baseline's.
double relativeMae(const Model& model, const Data& data, const PredictionOptions& options = {})
{
    const std::vector predictors{Predictor(model, *data, options),
                                 Predictor(openModel("bicubic", Device()), *data)};
    const Results results = evaluate(predictors, data, {.split = Split::Test});
    return maeByLevel(results, 0).back() / maeByLevel(results, 1).back();
}

} // namespace

class EveryMethodTest : public QObject
{
    Q_OBJECT

    Data m_solar = std::make_shared<TinyData>();
    // On fewer, the Fourier operators learn the samples by heart.
    Data m_fields = std::make_shared<TinyFields>(2, 20, 300);

private Q_SLOTS:
    void learnsResumesAndIsScored_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<bool>("isSolar");
        for (const MethodEntry& method : allMethods())
            for (const bool isSolar : {true, false})
                if (method.learns())
                    QTest::addRow("%s on %s", method.name.c_str(), isSolar ? "solar" : "fields")
                        << method.name.c_str() << isSolar;
    }

    void learnsResumesAndIsScored()
    {
        QFETCH(QString, method);
        QFETCH(bool, isSolar);
        const Scratch scratch;
        const Data& data = isSolar ? m_solar : m_fields;
        const RunPlan brief = smallPlan(method.toStdString(), {{"steps", "6"}});
        trained(scratch / "whole", brief, *data);
        trained(scratch / "paused", brief, *data, 3);
        QVERIFY(contentOf(scratch / "whole/model.safetensors") ==
                contentOf(scratch / "paused/model.safetensors"));

        const double share =
            relativeMae(trained(scratch / "run", smallPlan(method.toStdString()), *data), data);
        qInfo("%.2f of bicubic's MAE", share);
        QCOMPARE_LT(share, 0.85);
    }

    void trainsAndPredictsInBf16_data() { learnsResumesAndIsScored_data(); }

    void trainsAndPredictsInBf16()
    {
        QFETCH(QString, method);
        QFETCH(bool, isSolar);
        const Scratch scratch;
        const Data& data = isSolar ? m_solar : m_fields;
        const Model model = trained(
            scratch / "run",
            smallPlan(method.toStdString(), {{"steps", "6"}, {"precision", "bf16"}}), *data);
        const double exact = relativeMae(model, data);
        VERIFY_NEAR(relativeMae(model, data, {.overrides = {{"arithmetic", "bf16"}}}), exact,
                    0.05 * exact);
    }

    void galerkinFlowTakesAnyStepsAndScaleAndEachLossAlone()
    {
        const Scratch scratch;
        const Model model = trained(scratch / "run", smallPlan("galerkinflow"), *m_fields);
        const PredictionOptions inFour{.overrides = {{"path_steps", "4"}}};
        QCOMPARE(Predictor(model, *m_fields, inFour).steps().size(), 4);
        QCOMPARE_LT(relativeMae(model, m_fields, inFour), 0.85);
        const Data other = std::make_shared<TinyFields>(2.5);
        QVERIFY(std::isfinite(relativeMae(model, other)));
        QCOMPARE(Predictor(model, *other).caveats().back().english(),
                 "Learned at the scale 2, and run at 2.5.");

        const SettingValues none{{"path_l1_weight", "0"},
                                 {"path_l2_weight", "0"},
                                 {"reconstruction_weight", "0"},
                                 {"difference_weight", "0"}};
        for (const auto& [key, zero] : none) {
            RunPlan plan = smallPlan("galerkinflow", none);
            plan.settings.set({{key, "1"}});
            trained(scratch / key, plan, *m_fields);
            std::vector<RunEvent> log = readLog(RunFolder(scratch / key).logFile());
            std::erase_if(log,
                          [](const RunEvent& event) { return event.kind != RunEvent::Kind::Loss; });
            const auto sum = [](std::span<const RunEvent> events) {
                return std::transform_reduce(
                    events.begin(), events.end(), 0.0, std::plus(),
                    [](const RunEvent& event) { return event.values.at(0); });
            };
            QVERIFY2(sum(std::span(log).last(30)) < 0.9 * sum(std::span(log).first(30)),
                     key.c_str());
        }
        VERIFY_CONTAINS(
            errorOf([&] { trained(scratch / "none", smallPlan("galerkinflow", none), *m_fields); }),
            "have the weight 0");
    }

    void aModelWithoutChannelsNeedsOnlyTheBaseline()
    {
        const Scratch scratch;
        const Model model =
            trained(scratch / "run",
                    smallPlan("galerkinflow", {{"channels", "none"}, {"steps", "2"}}), *m_solar);
        TinyData bare;
        bare.about.channels.clear();
        bare.stored[0].conditions.clear();
        const auto resultOn = [&](const SampleSource& data) {
            return Predictor(model, data).estimate(std::vector{data.load(0)})[0].result();
        };
        QCOMPARE(largestDifference(resultOn(bare), resultOn(*m_solar)), 0);
    }

    void aMethodThatEnlargesKeepsToItsScale()
    {
        const Scratch scratch;
        const Model model = trained(scratch / "run", smallPlan("rdn", {{"steps", "2"}}), *m_fields);
        QCOMPARE(model.card().shape().scale, 2);
        VERIFY_CONTAINS(errorOf([&] { requireFit(model, TinyFields(4)); }), "exactly 2 times");

        const TinyFields large(2, 150);
        const auto resultWith = [&](const char* window) {
            return Predictor(model, large, {.overrides = {{"window", window}}})
                .estimate(std::vector{large.load(0)})[0]
                .result();
        };
        QCOMPARE_LE(largestDifference(resultWith("67"), resultWith("384")), 0.05);
    }

    void aGridThatWasLearnedWholeIsPredictedWhole()
    {
        const auto windowAfter = [](const SettingValues& changes, int side) {
            return newModel(smallPlan("fno", changes), TinyFields(2, side), nullptr, ignoreProgress)
                .card()
                .settings.integer("window");
        };
        QCOMPARE(windowAfter({}, 64), 128);
        QCOMPARE(windowAfter({}, 150), TinyFields(2, 150).about.sites[0].grid.columns());
        QCOMPARE(windowAfter({{"crop", "140"}}, 150), 140);
    }

    void shippedStudiesAreSound()
    {
        QCOMPARE(Study::shippedNames().size(), 5);
        for (const std::string& name : Study::shippedNames())
            for (const Preset preset : {Preset::Compact, Preset::Paper})
                QCOMPARE_GE(Study::read(name, preset).runs.size(), 3);
        QCOMPARE(Study::read("image-methods", Preset::Paper).runs.back().settings.at("width"),
                 "180");
        QVERIFY(Study::read("image-methods", Preset::Compact).runs.back().settings.empty());
    }

    void aStudyTrainsScoresAndGoesOnWhereItStopped()
    {
        const Scratch scratch;
        const std::string head =
            "data = 'simulated:12:1:darcy'\ntransfer = ['simulated:3:2:darcy']\n"
            "width = 8\ncrop = 16\n[compact]\nminutes = 0.002\n";
        const std::string first = "[[run]]\nmethod = 'EDSR'\n";
        const auto study = [&](const std::string& runs) {
            writeFile(scratch / "s.toml", head + runs);
            return runProgram("solarflow", {"study", "s.toml", "--out", "out"}, scratch.path());
        };
        QCOMPARE(study(first).errors, "");
        QVERIFY(fs::exists(scratch / "out/data/simulated-12-1-darcy-4/dataset.json"));
        const std::string log = contentOf(scratch / "out/runs/edsr/log.jsonl");
        QCOMPARE(
            study(first + "[[run]]\nname = 'more'\nmethod = 'edsr'\nfrom = 'edsr'\nsteps = 3\n")
                .errors,
            "");
        QCOMPARE(contentOf(scratch / "out/runs/edsr/log.jsonl"), log);
        QCOMPARE(openModel(scratch / "out/runs/more", Device()).card().history.size(), 2);
        for (const char* results : {"out/results", "out/transfer-1"}) {
            QCOMPARE(Json::parse(contentOf(scratch / results / "summary.json"))["models"].size(),
                     3);
            QVERIFY(fs::exists(scratch / results / "report.html"));
        }

        for (const auto& [runs, message] :
             std::map<std::string, QString>{{first + "depth = 1\n", "has another method or depth"},
                                            {first + first, "a name of its own"},
                                            {first + "name = '../up'\n", "a name of its own"},
                                            {first + "from = 'later'\n", "not a run before it"},
                                            {first + "modes = 3\n", "modes"},

                                            {"", "Add a [[run]]"}})
            VERIFY_CONTAINS(study(runs).errors, message);
        writeFile(scratch / "s.toml", "format_version = 2\n" + first);
        VERIFY_CONTAINS(errorOf([&] { Study::read(scratch / "s.toml", Preset::Compact); }),
                        "has format version 2");
    }
};

QTEST_GUILESS_MAIN(EveryMethodTest)
#include "EveryMethodTest.moc"
