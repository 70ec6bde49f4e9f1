#include "support/RawFixture.h"
#include "support/Window.h"
#include "ui/present/Slide.h"
#include "ui/train/RunTable.h"
#include "ui/widgets/Figure.h"

using namespace solarflow;

/// docs/tour.md, step by step.
class TourTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fromTheDemoToAFilm()
    {
        const Scratch scratch;
        qputenv("XDG_DATA_HOME", (scratch / "share").c_str());
        TestWindow window;
        QStringList failures;
        connect(&window, &MainWindow::failed, [&](const QString& message) { failures << message; });
        window.resume(text(scratch / "share"), {});
        QVERIFY(window.settle() && window.press(Qt::Key_Home) && window.press(Qt::Key_Right));
        QCOMPARE(window.mapTitles()[1], "Flow step 1 of 8");

        RawFixture().write(scratch / "raw");
        QVERIFY(window.openAndWait(
            {text(realData().empty() ? scratch / "raw" : realData() / "solarcube-sample")}));
        QVERIFY(window.texts().contains("Fort Peck") &&
                !window.texts().contains("Simulated scene"));
        QVERIFY(window.trigger("Open the demo") && window.click("Train"));

        QVERIFY(window.choose("solarflowrefiner", "Random weights"));
        window.type("steps", "3");
        window.type("folder", text(scratch / "mine"));
        QVERIFY(window.click("Start"));
        const auto* runs = window.findChild<RunTable*>();
        QTRY_VERIFY_WITH_TIMEOUT(runs->topLevelItemCount() == 1 &&
                                     runs->topLevelItem(0)->text(2) == "Finished",
                                 300'000);
        QVERIFY(window.click("Open in Explore") && window.click("Compare"));
        const Sheet scores = window.findChild<Figure*>("comparison")->numbers();
        QCOMPARE(scores.rows[0][0].text.left(4), "mine");
        QCOMPARE(scores.rows[1][0].text, "solarflowrefiner");

        QVERIFY(window.click("Analyse") && window.choose("Test") && window.chooseTab("Complexity"));
        Plot* plot = window.findChild<Figure*>("complexity")->findChildren<Plot*>().last();
        const Plot::Scatter scatter = plot->content().scatter;
        plot->repaint();
        QTest::mouseClick(plot, Qt::LeftButton, {},
                          plot->pixelOf(scatter.x[0], scatter.y[0]).toPoint());
        QVERIFY(window.settle() && window.press(Qt::Key_D, Qt::ControlModifier));

        QVERIFY(window.press(Qt::Key_F5) && window.press(Qt::Key_2));
        const SlideContent& slide = window.page("present").findChild<Slide*>()->content();
        QCOMPARE(slide.scene, scatter.ids[0]);
        QCOMPARE(slide.heading, "Noise");
        QVERIFY(slide.solid && slide.subtitle.contains("mine") && window.press(Qt::Key_Escape));

        QVERIFY(window.press(Qt::Key_E, Qt::ControlModifier) && window.saveAs(scratch / "figure"));
        QVERIFY(contentOf(scratch / "figure.pdf").starts_with("%PDF"));
        QVERIFY(window.click("Export") && window.choose("Film: Maps") &&
                window.choose("960 × 540"));
        QVERIFY(window.saveAs(scratch / "film"));
        QCOMPARE(contentOf(scratch / "film.mp4").substr(4, 4), "ftyp");
        QCOMPARE(failures, QStringList());
    }
};

QTEST_MAIN(TourTest)
#include "TourTest.moc"
