#include "formats/Files.h"
#include "formats/NetcdfFile.h"
#include "support/GridFixture.h"
#include "support/RawFixture.h"

using namespace solarflow;

namespace {

Outcome run(const Scratch& scratch, const QString& words)
{
    return runProgram("solarflow", words.split(' '), scratch.path());
}

/// Empty on success, so that a failure shows its message.
QString failureOf(const Scratch& scratch, const QString& words)
{
    const Outcome outcome = run(scratch, words);
    return outcome.status == 0 ? "" : QString("%1: %2").arg(outcome.status).arg(outcome.errors);
}

Json jsonFrom(const Scratch& scratch, const QString& words)
{
    return Json::parse(run(scratch, words + " --json").output.toStdString());
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void importsPredictsAndEvaluates()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        QCOMPARE(failureOf(scratch, "import raw --out data"), "");
        QCOMPARE(jsonFrom(scratch, "inspect data")["splits"]["test"], 3);
        QCOMPARE(jsonFrom(scratch, "inspect raw")["tiles"]["2"]["2018"].size(), 6);

        QCOMPARE(failureOf(scratch, "predict data --out maps --trajectory --seed 3"), "");
        const NetcdfFile file(scratch / "maps/tile_02.nc", NetcdfFile::Mode::Read);
        QCOMPARE(file.shape("ssr_level"),
                 (std::vector<size_t>{3, 9, RawFixture::rows, RawFixture::columns}));
        VERIFY_CONTAINS(file.globalText("comment").c_str(), "Learned from simulated data");
        QCOMPARE(file.globalText("seed"), "3");
        Field field(RawFixture::rows, RawFixture::columns);
        Field levels(RawFixture::rows, RawFixture::columns, 0, 9);
        file.readRecord("ssr_reference", 2, field.values());
        QCOMPARE(field(RawFixture::marker.row, RawFixture::marker.column), RawFixture::markerValue);
        file.readRecord("ssr", 2, field.values());
        file.readRecord("ssr_level", 2, levels.values());
        QVERIFY(std::ranges::equal(field.values(), levels.values().last(field.size())));
        std::array<float, 1> latitude{};
        file.readRecord("lat", RawFixture::marker.row, latitude);
        QCOMPARE(latitude[0], 47.825F);

        QCOMPARE(failureOf(scratch, "evaluate data --out scores"), "");
        const Json summary = Json::parse(contentOf(scratch / "scores/summary.json"));
        const Json& models = summary["models"];
        QCOMPARE(models["solarflowrefiner"]["mae_by_level"].size(), 9);
        QCOMPARE(models["solarflowrefiner"]["learned_from_simulation"], true);
        VERIFY_NEAR(models["bicubic"]["mae"], jsonFrom(scratch, "inspect data")["baseline_mae"],
                    1e-9);
        VERIFY_NEAR(summary["comparisons"]["bicubic"]["mean_gain"],
                    double(models["bicubic"]["mae"]) - double(models["solarflowrefiner"]["mae"]),
                    1e-6);
        QCOMPARE(std::ranges::count(contentOf(scratch / "scores/samples.csv"), '\n'), 7);
    }

    void downscalesARegionFromEra5Alone()
    {
        const Scratch scratch;
        GridFixture{.form = GridFixture::Form::Old}.writeNetcdf(scratch / "era5.nc");
        const Outcome imported =
            run(scratch, "import era5.nc --out data --box 50.5,5.5,50,6.5 --from 2018-06-01T10:00 "
                         "--to 2018-06-01 --min-irradiance 600");
        VERIFY_CONTAINS(imported.output, "Imported 5 samples");
        VERIFY_CONTAINS(imported.output, "--model: bicubic, galerkinflow.");
        QCOMPARE(failureOf(scratch, "predict data --out learned --model galerkinflow"), "");
        VERIFY_CONTAINS(run(scratch, "inspect data --dropped").output,
                        "reason\n1,2018-06-01T15:00:00Z,2018-06-01T16:00:00Z,dark\n");
        VERIFY_CONTAINS(failureOf(scratch, "predict data --out maps"), "Shipped models that fit: ");
        QCOMPARE(failureOf(scratch, "predict data --out maps --model bicubic"), "");

        for (const char* source : {"era5.nc --variable ssrd", "data --variable era_ssrd",
                                   "maps/tile_01.nc --variable ssr"}) {
            const QStringList rows =
                run(scratch, QString("inspect %1 --at 50.2,6").arg(source)).output.split('\n');
            QCOMPARE(rows.first(), "start,end,value");
            VERIFY_NEAR(rows.filter("2018-06-01T11:00:00Z,2018-06-01T12:00:00Z,")
                            .value(0)
                            .section(',', 2)
                            .toDouble(),
                        GridFixture::hourlySunshine(GridFixture::day() + std::chrono::hours(12)),
                        0.02);
        }
        VERIFY_CONTAINS(failureOf(scratch, "inspect era5.nc --variable t2m"),
                        "Choose one of: ssrd");
    }

    void simulatesTrainsAndFlagsTrainedScenes()
    {
        const Scratch scratch;
        writeFile(scratch / "tiny.toml", "widths = [8, 8]\nsteps = 50\nbatch = 1\nlevels = 5\n");
        QCOMPARE(failureOf(scratch, "simulate --out data --samples 24 --seed 2"), "");
        QCOMPARE(
            failureOf(
                scratch,
                "train data --out mine --config tiny.toml --steps 4 --levels 3 --set levels=2"),
            "");
        QCOMPARE(jsonFrom(scratch, "inspect mine")["step"], 4);
        QCOMPARE(failureOf(scratch, "train --resume mine"), "");
        VERIFY_CONTAINS(run(scratch, "evaluate data --out scores --model mine --split all").output,
                        "mine: Trained on 15 of these 24");
        const Json summary = Json::parse(contentOf(scratch / "scores/summary.json"));
        QCOMPARE(summary["data"]["simulated"], true);
        QCOMPARE(summary["models"]["mine"]["mae_by_level"].size(), 3);
        QCOMPARE(summary["models"]["mine"]["samples_trained_on"], 15);
        QVERIFY(summary["models"]["mine"]["lpips"].is_null() && summary.contains("unavailable"));
        const QDir figures(text(scratch / "scores/figures"));
        QCOMPARE(figures.entryList(QDir::Files).size(), 3 * 15);
        for (const QString& file : figures.entryList({"*.csv"}) + QStringList{"../report.html"})
            VERIFY_CONTAINS(contentOf(figures.filePath(file).toStdString()).c_str(),
                            "These scenes are simulated. mine: Learned from simulated data only. "
                            "mine: Trained on 15");
    }

    void ensemblesAreWrittenAndNamesStayText()
    {
        const Scratch scratch;
        fs::copy(sourceFolder() / "models/flowmatch.safetensors", scratch / "=<i>.safetensors");
        QCOMPARE(failureOf(scratch, "predict simulated:1:0 --out maps --members 3"), "");
        const NetcdfFile file(fs::directory_iterator(scratch / "maps")->path(),
                              NetcdfFile::Mode::Read);
        QCOMPARE(file.shape("ssr_member"), (std::vector<size_t>{1, 3, 120, 120}));
        QCOMPARE(file.shape("ssr_spread"), (std::vector<size_t>{1, 120, 120}));

        QCOMPARE(
            failureOf(scratch,
                      "evaluate simulated:1:0 --out scores --members 3 --model =<i>.safetensors"),
            "");
        const Json bicubic =
            Json::parse(contentOf(scratch / "scores/summary.json"))["models"]["bicubic"];
        VERIFY_NEAR(bicubic["crps"], bicubic["mae"], 1e-6);
        const QString html = QString::fromStdString(contentOf(scratch / "scores/report.html"));
        QVERIFY(html.contains("=&lt;i&gt;") && !html.contains("<i>") &&
                !html.contains("src=\"figures"));
        for (const char* name : {"scores/samples.csv", "scores/figures/scores.csv"})
            VERIFY_CONTAINS(contentOf(scratch / name).c_str(), "'=<i>");
    }

    void failsWithOneMessageAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("import absent --out new") << "absent does not exist";
        QTest::newRow("import empty.grib --out new") << "empty.grib is empty";
        QTest::newRow("inspect empty.grib") << "empty.grib is empty";
        QTest::newRow("predict absent --out new") << "absent does not exist";
        QTest::newRow("predict . --out new") << "is not a data set";
        QTest::newRow("predict simulated:1:0 --out new --model cut.safetensors")
            << "cut.safetensors is cut off";
        QTest::newRow("predict simulated:1:0 --out . --overwrite") << "will not overwrite";
        QTest::newRow("predict simulated:1:0 --out new --set widths=8")
            << "only be chosen for training";
        QTest::newRow("evaluate simulated:1:0 --out new --split train") << "no train samples";
        QTest::newRow("evaluate simulated:1:0 --out new --device cuda:99") << "cuda:99";
        QTest::newRow("simulate --out new --samples 0") << "from 1 to";
        QTest::newRow("simulate --out new --seed -1") << "--seed";
        QTest::newRow("train simulated:24:0 --out new --set stepz=1") << "stepz";
        QTest::newRow("train simulated:24:0 --out new --config absent.toml") << "absent.toml";
        QTest::newRow("train simulated:24:0 --out new --method bicubic") << "nothing to learn";
        QTest::newRow("train --resume absent") << "absent is not a run";
        QTest::newRow("downscale") << "downscale";
    }

    void failsWithOneMessageAndLeavesNothing()
    {
        QFETCH(QString, message);
        const Scratch scratch;
        writeFile(scratch / "empty.grib", "");
        writeFile(
            scratch / "cut.safetensors",
            contentOf(sourceFolder() / "models/solarflowrefiner.safetensors").substr(0, 99'999));
        const Outcome outcome = run(scratch, QTest::currentDataTag());
        QCOMPARE_GT(outcome.status, 0);
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.errors.count('\n'), 1);
        QCOMPARE(scratch.entries(), (QStringList{"cut.safetensors", "empty.grib"}));
    }

    void benchPrintsItsFigures()
    {
        const Scratch scratch;
        QCOMPARE_GT(double(jsonFrom(scratch, "bench predict --runs 1")["seconds_per_tile"]), 0);
        QCOMPARE_GT(double(jsonFrom(scratch, "bench train --runs 1")["peak_bytes"]), 1e7);
    }

    void theManualListsTodaysSettings()
    {
        const QString table = run(Scratch(), "settings").output;
        VERIFY_CONTAINS(table, "`learning_rate`");
        QVERIFY2(contentOf(sourceFolder() / "docs/settings.md").contains(table.toStdString()),
                 "Replace the table in docs/settings.md with the output of './run settings'.");
    }

    void studioSavesAPictureOrSaysWhyNot()
    {
        const Scratch scratch;
        const auto studio = [&](const QString& words) {
            return runProgram("solarflow-studio", words.split(' '), scratch.path());
        };
        const Outcome failure = studio("absent --screenshot a.png");
        QCOMPARE(failure.status, 1);
        QCOMPARE(failure.errors, "solarflow-studio: absent does not exist. Check the path.\n");
        QCOMPARE(scratch.entries(), QStringList());
        QCOMPARE(studio("--page explore --screenshot a.png").errors, "");
        QVERIFY(contentOf(scratch / "a.png").starts_with("\x89PNG"));
        VERIFY_CONTAINS(studio("--screenshot a.png").errors, "--overwrite");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"
