#include "formats/Files.h"
#include "formats/NetcdfFile.h"
#include "support/Window.h"
#include "ui/publish/Film.h"
#include "ui/widgets/Figure.h"

#include <QClipboard>

#include <QProcess>

using namespace solarflow;

namespace {

/// As a shell reads it.
Outcome runCommand(const QString& command, const Scratch& scratch)
{
    QProcess shell;
    shell.setWorkingDirectory(text(scratch.path()));
    shell.start("sh", {"-c", "PATH=$0:$PATH; " + command, QCoreApplication::applicationDirPath()});
    shell.waitForFinished(-1);
    return {shell.exitCode(), shell.readAllStandardOutput(), shell.readAllStandardError()};
}

/// Each frame's checksum, as FFmpeg decodes it.
QStringList framesOf(const fs::path& film)
{
    QProcess ffmpeg;
    ffmpeg.start(ffmpegProgram(), {"-loglevel", "error", "-i", text(film), "-f", "framecrc", "-"});
    ffmpeg.waitForFinished(-1);
    QStringList frames;
    for (const QString& line : QString(ffmpeg.readAllStandardOutput()).split('\n'))
        if (line.startsWith("0,"))
            frames << line.section(',', 5, 5);
    return frames;
}

} // namespace

class PublishTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsLengthsAsPeopleWriteThem()
    {
        for (const char* single :
             {"single", " Single", "89mm", "89 MM", "8,9 cm", "8.9cm", "1051", "1051px"})
            QCOMPARE(parseLength(single, 300), 1051);
        QCOMPARE(parseLength("3.5in", 600), 2100);
        for (const char* wrong : {"", "wide", "89", "1,920", "-89mm", "99999999999999999999in"})
            VERIFY_CONTAINS(errorOf([&] { parseLength(wrong, 300); }), "is not a length");
    }

    void aFigureIsSavedAtAColumnsWidthAndTheWindowStaysAsItWas()
    {
        const Scratch scratch;
        TestWindow window;
        applyTheme(Qt::ColorScheme::Dark);
        QVERIFY(window.openAndWait({"simulated:3:5"}));
        const auto look = [&] { return window.maps().grab().toImage(); };
        const QImage before = look();
        for (const char* name : {"maps.png", "maps.pdf"}) {
            window.publisher().publish({text(scratch / name), "maps", {}, {}, {1051}});
            QVERIFY(window.settle());
        }
        const QImage picture(text(scratch / "maps.png"));
        QCOMPARE(picture.width(), 1051);
        QCOMPARE(picture.dotsPerMeterX(), 11811);
        QCOMPARE(picture.pixelColor(0, 0), QColor(Qt::white));
        const std::string pdf = contentOf(scratch / "maps.pdf");
        // 89 mm in points.
        QVERIFY(pdf.contains("/FontFile") && pdf.contains("/MediaBox [0 0 252"));

        window.publisher().publish({text(scratch / "wide.png"), "spectrum", {}, {}, {900, 333}});
        QVERIFY(window.settle());
        QCOMPARE(QImage(text(scratch / "wide.png")).size(), QSize(900, 333));
        window.banner().hide();
        QTRY_COMPARE_WITH_TIMEOUT(look(), before, 60'000);
    }

    void theCopiedCommandMakesTheSameFigure()
    {
        const Scratch scratch;
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:6:5"}) && window.press(Qt::Key_PageDown));
        window.selection().setOption("value-range", "-50,900");
        QVERIFY(window.click("Compare") && window.chooseTab("Difference") &&
                window.choose("bicubic"));
        QVERIFY(window.press(Qt::Key_Plus) && window.press(Qt::Key_E, Qt::ControlModifier));
        QVERIFY(window.choose("PNG") && window.choose("One and a half columns, 120 mm"));
        QVERIFY(window.saveAs(scratch / "saved 1.5") && window.click("Export") &&
                window.click("Copy the command"));

        const QString command = QApplication::clipboard()->text();
        VERIFY_CONTAINS(command, "--compare-tab difference");
        QCOMPARE(runCommand(command, scratch).errors, "");
        QCOMPARE(QImage(text(scratch / "comparison.png")).width(), 1417);
        QCOMPARE(QImage(text(scratch / "comparison.png")), QImage(text(scratch / "saved 1.5.png")));
        VERIFY_CONTAINS(runCommand(command, scratch).errors, "--overwrite");
    }

    void anExportWaitsForTheModelsAndACommandLeavesOutWhatIsNotShown()
    {
        const Scratch scratch;
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:6:5"}) && window.click("Compare"));
        window.selection().setScene(4);
        window.publisher().publish({text(scratch / "scores.csv")});
        QVERIFY(window.settle());
        QCOMPARE(contentOf(scratch / "scores.csv"), window.findChild<Figure*>("comparison")->csv());

        window.selection().setOption("rival", "gone");
        QVERIFY(window.chooseTab("Swipe") && window.trigger("Copy the command"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "swipe");
        QVERIFY(!QApplication::clipboard()->text().contains("gone"));
    }

    void aCommandKeepsTheUsersTextAsText()
    {
        const Scratch scratch;
        const QString note = "it's $(touch a) `touch b`; \"x\"\n";
        const QString command = Output{"a b.gif", {}, "day", note, {960}}.command({"/my data"});
        QCOMPARE(runCommand("solarflow() { printf '[%s]' \"$@\"; }; " + command, scratch).output,
                 "[render][/my data][--out][a b.gif][--slide][day][--note][" + note + "]");
        QCOMPARE(scratch.entries(), QStringList());
    }

    void aFilmHasEachStepAndNothingBetween()
    {
        const Scratch scratch;
        const QString command = "solarflow render simulated:3:5 --width 321 ";
        QCOMPARE(runCommand(command + "--out steps.gif", scratch).errors, "");
        QStringList frames = framesOf(scratch / "steps.gif");
        frames.removeDuplicates();
        QCOMPARE(frames.size(), 17);
        // Three scenes of 0.8 s, the last three times as long, at ten frames a second.
        QCOMPARE(runCommand(command + "--slide day --out ./-day.MP4", scratch).errors, "");
        QCOMPARE(framesOf(scratch / "-day.MP4").size(), 40);
        QCOMPARE(scratch.entries(), (QStringList{"-day.MP4", "steps.gif"}));
    }

    void aSlideIsTheSameWhateverWasExportedBefore()
    {
        const Scratch scratch;
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:3:5"}) && window.press(Qt::Key_F5) &&
                window.press(Qt::Key_2));
        const auto slide = [&](const Paper& paper) {
            window.publisher().publish({text(scratch / "slide.png"), {}, {}, {}, paper});
            return window.settle() ? QImage(text(scratch / "slide.png")) : QImage();
        };
        const QImage first = slide({640});
        QCOMPARE(first.size(), QSize(640, 360));
        QCOMPARE(slide({500, 400, 300, true}).size(), QSize(500, 400));
        QCOMPARE(slide({640}), first);
    }

    void aCancelledFilmLeavesTheOldFile()
    {
        const Scratch scratch;
        writeFile(scratch / "film.mp4", "old");
        const auto frame = [](size_t index) {
            if (index == 2)
                throw Cancelled();
            QImage image(64, 36, QImage::Format_RGB32);
            image.fill(Qt::gray);
            return image;
        };
        QCOMPARE(
            errorOf([&] { writeFilm(text(scratch / "film.mp4"), {}, 5, frame, ignoreProgress); }),
            "Cancelled.");
        QCOMPARE(scratch.entries(), QStringList{"film.mp4"});
        QCOMPARE(contentOf(scratch / "film.mp4"), "old");
    }

    void fieldsHoldWhatIsShownAndSayWhereItCameFrom()
    {
        const Scratch scratch;
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:3:5"}));
        window.selection().setSeed(7);
        window.publisher().publish({text(scratch / "scene.nc")});
        QVERIFY(window.settle());
        const NetcdfFile file(scratch / "scene.nc", NetcdfFile::Mode::Read);
        Field result(120, 120);
        file.readRecord("ssr", 0, result.values());
        QCOMPARE_LE(largestDifference(result, *window.maps().panels()[1].field), 0.01);
        QCOMPARE(file.shape("ssr_level")[1], 9);
        QCOMPARE(file.globalText("model") + " " + file.globalText("seed"), "solarflowrefiner 7");
        VERIFY_CONTAINS(file.globalText("history").c_str(), "SolarFlow 0.");
    }

    void renderNamesWhatIsWrongAndWritesNothing_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        QTest::newRow("format") << "--out a.jpg" << "must end in .pdf";
        QTest::newRow("scene") << "--out a.png --scene 3" << "has no scene '3'";
        QTest::newRow("figure") << "--out a.png --figure levels" << "Use one of maps, ";
        QTest::newRow("channel") << "--out a.png --channel red" << "channel cannot be 'red'";
        QTest::newRow("range") << "--out a.png --value-range 9,1" << "LOW,HIGH";
        QTest::newRow("narrow") << "--out a.png --value-range 101325.01,101325.02" << "LOW,HIGH";
        QTest::newRow("empty") << "--out a.csv --figure pixel-history" << "nothing to save";
        QTest::newRow("tab") << "--out a.png --analyse-tab ground --against none"
                             << "cannot be 'ground'";
        QTest::newRow("model") << "--out a.gif --model absent" << "no model 'absent'";
        QTest::newRow("folder") << "--out absent/a.gif" << "Cannot write";
    }

    void renderNamesWhatIsWrongAndWritesNothing()
    {
        QFETCH(QString, words);
        QFETCH(QString, message);
        const Scratch scratch;
        const Outcome outcome = runCommand("solarflow render simulated:3:5 " + words, scratch);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(scratch.entries(), QStringList());
    }
};

QTEST_MAIN(PublishTest)
#include "PublishTest.moc"
