#include "dataset/DatasetWriter.h"
#include "formats/Csv.h"
#include "support/TinyData.h"
#include "support/Window.h"
#include "ui/maps/StationMap.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Plot.h"

#include <QListView>

using namespace solarflow;

namespace {

const Sheet& sheetOf(const TestWindow& window, const char* figure)
{
    return window.findChild<Figure*>(figure)->findChild<SheetView*>()->sheet();
}

QList<Plot*> plotsOf(const TestWindow& window, const char* figure)
{
    return window.findChild<Figure*>(figure)->findChildren<Plot*>();
}

/// Two days at each of four sites.
bool openAnalyse(TestWindow& window)
{
    return window.openAndWait({"simulated:12:5"}) && window.click("Analyse");
}

void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {})
{
    QTest::mousePress(&widget, Qt::LeftButton, keys, from);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, Qt::LeftButton, keys, to);
}

} // namespace

class AnalyseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void stopsContinuesAndFillsInForEveryShippedModel()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:12:5"}));
        window.showPage("analyse");
        QVERIFY(window.click("Stop"));
        QVERIFY(window.click("Continue"));
        const Sheet& scores = sheetOf(window, "scores");
        QCOMPARE(scores.rows.size(), 5);
        QCOMPARE(scores.rows.last()[0].text, "bicubic");
        QCOMPARE_GT(*scores.rows.last()[1].value, 3 * *scores.rows.first()[1].value);
        QCOMPARE(std::ranges::count_if(scores.rows, [](const auto& row) { return row[1].isBest; }),
                 1);
        QCOMPARE(scores.rows.first().last().text, "n/a");
        QCOMPARE(sheetOf(window, "tests").rows.size(), 4);
        VERIFY_CONTAINS(window.texts().join('\n'),
                        "samples: 12 · seed 0. These scenes are simulated.");

        QVERIFY(window.click("LPIPS and FID"));
        QVERIFY(window.button("Fetch them"));
    }

    void aScatterPointOpensItsScene()
    {
        TestWindow window;
        QVERIFY(openAnalyse(window) && window.chooseTab("Complexity"));
        Plot* plot = plotsOf(window, "complexity").last();
        const Plot::Scatter scatter = plot->content().scatter;
        const auto top = std::ranges::max_element(scatter.y) - scatter.y.begin();
        plot->repaint();
        QTest::mouseClick(plot, Qt::LeftButton, {},
                          plot->pixelOf(scatter.x[top], scatter.y[top]).toPoint());
        QVERIFY(window.settle());
        QCOMPARE(window.selection().scene(), scatter.ids[top]);

        // The page that opens shows that very gain.
        const Sheet scores = window.findChild<Figure*>("comparison")->numbers();
        QVERIFY(window.findChild<Figure*>("comparison")->isVisible());
        VERIFY_NEAR(*scores.rows.last()[1].value - *scores.rows.first()[1].value, scatter.y[top],
                    1e-3);
    }

    void aStationFiltersEveryView()
    {
        TestWindow window;
        QVERIFY(openAnalyse(window) && window.chooseTab("Stations"));
        const SampleSource& data = *window.selection().data();
        const int site = data.samples().back().site;
        const auto count = std::ranges::count(data.samples(), site, &SampleInfo::site);
        const double mae = *sheetOf(window, "sites").rows.last()[6].value;
        auto* map = window.findChild<StationMap*>();
        QTest::mouseClick(map, Qt::LeftButton, {}, map->markerOf(site).toPoint());
        QCOMPARE(window.selection().site(), site);

        QVERIFY(window.chooseTab("Scores"));
        QCOMPARE(*sheetOf(window, "scores").rows.first()[1].value, mae);
        QVERIFY(window.chooseTab("Complexity"));
        QCOMPARE(plotsOf(window, "complexity").first()->content().scatter.ids.size(), count);
        QVERIFY(window.chooseTab("Errors"));
        QCOMPARE(sheetOf(window, "worst-scenes").rows.size(), count);
        QCOMPARE(window.findChild<QListView*>("scenes")->model()->rowCount(), count);
        QCOMPARE(data.samples()[window.selection().scene()].site, site);
        QVERIFY(window.choose("All sites"));
        QCOMPARE(sheetOf(window, "worst-scenes").rows.size(), 12);
    }

    void aSiteWithoutAStationIsPlacedAtItsMiddle()
    {
        const Scratch scratch;
        TinyData data;
        for (Sample& sample : data.stored)
            sample.site.latitude = sample.site.longitude = missing;
        storeDataset(data, {scratch / "data"}, ignoreProgress);
        TestWindow window;
        QVERIFY(window.openAndWait({text(scratch / "data")}) && window.click("Analyse"));
        QVERIFY(window.chooseTab("Stations"));
        QCOMPARE(sheetOf(window, "sites").rows.first()[1].text, "40.5°N");
    }

    void aFigureSavesInEachFormatWithItsNotes()
    {
        const Scratch scratch;
        TestWindow window;
        QVERIFY(openAnalyse(window));

        for (const QString format : {"pdf", "png", "csv"}) {
            window.publisher().publish({text(scratch / "levels.") + format, "levels"});
            QVERIFY(window.settle());
        }
        QCOMPARE(QImage(text(scratch / "levels.png")).width(), 2161);
        const std::string pdf = contentOf(scratch / "levels.pdf");
        QVERIFY(pdf.contains("/FontFile") && !pdf.contains("/Subtype /Image"));
        const CsvTable table(scratch / "levels.csv", {"series", "notes"});
        QCOMPARE(table.rowCount(), 27);
        QCOMPARE(table.heading("mae"), "MAE (W/m²)");
        VERIFY_NEAR(table.number(8, "mae", 0, 99), *sheetOf(window, "scores").rows.first()[1].value,
                    1e-4);
        VERIFY_CONTAINS(table.text(0, "notes").c_str(), "These scenes are simulated.");
    }

    void compareShowsEachWayOfLooking()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:12:5"}) && window.click("Compare"));
        LinkedMaps& maps = *window.findChild<LinkedMaps*>("comparedMaps");
        const Field reference = *window.selection().data()->load(0).reference;
        QCOMPARE(maps.panels().size(), 12);
        QCOMPARE(maps.frames()[7].left(), maps.frames()[1].left());
        QCOMPARE(largestDifference(*maps.panels()[7].field, *maps.panels()[1].field - reference),
                 0);

        // Down the middle of the tile, from north to south.
        const QRect frame = maps.frames()[0];
        drag(maps, {frame.center().x(), frame.top()}, {frame.center().x(), frame.bottom()},
             Qt::ShiftModifier);
        const Plot::Line line = plotsOf(window, "transect").first()->content().lines.last();
        VERIFY_NEAR(line.x.last(), 6 * 111.2, 8);
        QVERIFY(line.y.first() == reference(0, 59) || line.y.first() == reference(0, 60));

        QVERIFY(window.chooseTab("Difference") && window.choose("bicubic"));
        QCOMPARE(largestDifference(*maps.panels()[2].field,
                                   *maps.panels()[0].field - *maps.panels()[1].field),
                 0);
        QVERIFY(window.chooseTab("Swipe"));
        const QRect swiped = maps.frames()[0];
        const QRect strip(swiped.left() + swiped.width() / 3, swiped.top(), 8, swiped.height() / 3);
        const QImage before = maps.grab(strip).toImage();
        drag(maps, swiped.center(), swiped.topLeft() + QPoint(5, 50));
        QCOMPARE_NE(maps.grab(strip).toImage(), before);
        QVERIFY(window.chooseTab("Ensemble"));
        QCOMPARE_GT(maps.panels()[1].field->mean(), 0);
    }

    void withoutAReferenceAnalyseSaysSoAndCompareWorks()
    {
        const Scratch scratch;
        TinyData data(2);
        for (Sample& sample : data.stored)
            sample.reference.reset();
        storeDataset(data, {scratch / "data"}, ignoreProgress);
        TestWindow window;
        QVERIFY(window.openAndWait({text(scratch / "data")}) && window.click("Analyse"));
        VERIFY_CONTAINS(window.texts().join('\n'), "has no reference to score against");
        QVERIFY(window.click("Compare"));
        QCOMPARE(window.findChild<LinkedMaps*>("comparedMaps")->panels().size(), 5);
    }
};

QTEST_MAIN(AnalyseTest)
#include "AnalyseTest.moc"
