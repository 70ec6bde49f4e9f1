#include "dataset/import/Importer.h"
#include "formats/Files.h"
#include "support/GridFixture.h"
#include "support/Window.h"
#include "ui/analyse/AnalysisTabs.h"
#include "ui/data/Calendar.h"
#include "ui/data/DatasetViews.h"
#include "ui/data/DownloadGuide.h"
#include "ui/data/ImportAssistant.h"
#include "ui/widgets/Sheet.h"

#include <QLineEdit>

using namespace solarflow;
using namespace std::chrono_literals;

namespace {

/// Three days in which ERA5 has the fixture's sunshine, the satellite nine tenths of it in the
/// station's cell and the station eight tenths. The station misses noon on the last day.
void writeRawFiles(const fs::path& folder, bool statesItsClock = true)
{
    GridFixture{.stamps = GridFixture::stampsFrom(1, 72)}.writeNetcdf(folder / "era5.nc");
    GridFixture satellite = GridFixture::satellite();
    satellite.stamps = GridFixture::stampsFrom(0, 71.5, 0.5);
    satellite.value = [](Time time, double latitude, double longitude) {
        const bool isAtStation = std::abs(latitude - 50.6) + std::abs(longitude - 5.5) < 0.01;
        return (isAtStation ? 0.9 : 0.5) * GridFixture::sunshine(time + 15min);
    };
    satellite.writeNetcdf(folder / "sarah.nc");
    std::string table = statesItsClock ? "start,ghi,lat,lon,name\n" : "time,ghi,lat,lon,name\n";
    for (const Time start : GridFixture::stampsFrom(0, 71))
        if (start != GridFixture::day() + 60h)
            table += QString("%1,%2,50.6,5.5,<b>Roof\n")
                         .arg(isoTime(start).c_str())
                         .arg(0.8 * GridFixture::hourlySunshine(start + 1h))
                         .toStdString();
    writeFile(folder / "roof.csv", table);
}

const Plot::Content& plotTitled(const QWidget& window, const QString& title)
{
    for (const Plot* plot : window.findChildren<Plot*>())
        if (plot->isVisible() && plot->content().title == title)
            return plot->content();
    qFatal("There is no plot %s.", qPrintable(title));
}

const Sheet& visibleSheet(const QWidget& window)
{
    const QList<SheetView*> views = window.findChildren<SheetView*>();
    return (*std::ranges::find_if(views, &QWidget::isVisible))->sheet();
}

bool type(TestWindow& window, const QString& field, const QString& words)
{
    for (QLineEdit* line : window.findChildren<QLineEdit*>())
        if (line->isVisible() && line->accessibleName() == field) {
            line->selectAll();
            QTest::keyClicks(line, words);
            return window.settle();
        }
    return false;
}

} // namespace

class DataTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void theAssistantAsksBeforeItStartsAndWritesTheSameInAnyLocale()
    {
        const Scratch scratch;
        writeRawFiles(scratch / "raw", false);
        ImportOptions options{.box = parseBox("50.7,5.3,50,6.5"),
                              .to = parseMoment("2018-06-02", true),
                              .station = {StationConvention::Stamp::Start}};
        importFiles({scratch / "raw"}, {scratch / "expected"}, options);

        QLocale::setDefault(QLocale::German);
        TestWindow window;
        QVERIFY(window.openAndWait({text(scratch / "raw")}));
        QVERIFY(!window.selection().data() && !window.button("Import")->isEnabled());
        VERIFY_CONTAINS(window.texts().join('\n'), "roof.csv does not say whether");
        QVERIFY(window.choose("Its period's start"));
        QCOMPARE(visibleSheet(window).rows[2][0].text + visibleSheet(window).rows[2][1].text,
                 "SISReference");
        QVERIFY(type(window, "Box", "50.7,5.3,50"));
        VERIFY_CONTAINS(window.texts().join('\n'), "is not a box");
        QVERIFY(type(window, "Box", "50.7,5.3,50,6.5") && type(window, "To", "2.6.2018"));
        QVERIFY(type(window, "Data set's folder", text(scratch / "data")));
        QVERIFY(!fs::exists(scratch / "data"));

        QVERIFY(window.click("Import"));
        for (const char* name : {"dataset.json", "import.json", "stations.json"})
            QCOMPARE(contentOf(scratch / "data" / name), contentOf(scratch / "expected" / name));
        QVERIFY(window.findChild<Calendar*>()->isVisible());
        VERIFY_CONTAINS(window.texts().join('\n'), "so bicubic is selected");
    }

    void showsWhatWasReadAndDropped()
    {
        const Scratch scratch;
        writeRawFiles(scratch / "raw");
        const ImportReport report = importFiles({scratch / "raw"}, {scratch / "data"});
        TestWindow window;
        window.showPage("data");
        QVERIFY(window.openAndWait({text(scratch / "data")}));
        VERIFY_CONTAINS(window.texts().join('\n'), "Station &lt;b&gt;Roof: 71 hourly means");
        const QList<Plot::Line> day = plotTitled(window, "The mean day at the stations").lines;
        VERIFY_NEAR(day[0].x[7], 11.9, 1e-6);
        for (const int source : {0, 1, 2})
            VERIFY_NEAR(day[source].y[7],
                        (1 - 0.1 * source) * GridFixture::hourlySunshine(GridFixture::day() + 12h),
                        0.01);

        QVERIFY(window.chooseTab("Channels"));
        const QList<double> outline = plotTitled(window, "Reference").lines[0].y;
        VERIFY_NEAR(std::reduce(outline.begin(), outline.end()) / 2, 100, 1e-6);
        QVERIFY(window.chooseTab("Dropped"));
        const QAbstractItemModel& dropped = *window.findChild<DroppedView*>()->model();
        QCOMPARE(dropped.rowCount() + report.samples, 72);
        QCOMPARE(dropped.index(0, 3).data(), "Too dark");

        QVERIFY(window.chooseTab("Overview"));
        auto* calendar = window.findChild<Calendar*>();
        const Time hour = GridFixture::day() + 24h + 3h;
        QTest::mouseClick(calendar, Qt::LeftButton, {},
                          calendar->rectOf(hour - 1h).center().toPoint());
        VERIFY_CONTAINS(calendar->cursorText(), "2 Jun 2018, 02:00–03:00 UTC · Too dark");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(calendar, key);
        QVERIFY(window.settle() && window.maps().isVisible());
        QCOMPARE(window.selection().data()->samples()[window.selection().scene()].interval.start,
                 hour + 2h);
    }

    void scoresEverySourceAgainstTheGround()
    {
        const Scratch scratch;
        writeRawFiles(scratch / "raw");
        ImportOptions options;
        options.settings.set({{"min_irradiance", "0.1"}});
        importFiles({scratch / "raw"}, {scratch / "data"}, options);
        TestWindow window;
        window.showPage("analyse");
        QVERIFY(window.openAndWait({text(scratch / "data")}));
        QVERIFY(window.chooseTab("Ground"));

        double kilowattHours = 0;
        for (const Time end : GridFixture::stampsFrom(1, 24))
            kilowattHours += GridFixture::hourlySunshine(end) / 1000;
        const QList<Plot::Line> totals = plotTitled(window, "Daily totals").lines;
        QCOMPARE(totals[0].y.size(), 2);
        VERIFY_NEAR(totals[0].y[1], 0.8 * kilowattHours, 1e-3);
        const Sheet& scores = visibleSheet(window);
        QCOMPARE(scores.rows[0][0].text + scores.rows[1][0].text + scores.rows[2][0].text,
                 "Satellite referenceERA5 baselinebicubic");
        VERIFY_NEAR(*scores.rows[0][5].value, 0.1 * kilowattHours, 1e-3);
        VERIFY_NEAR(*scores.rows[2][5].value, 0.2 * kilowattHours, 1e-3);
        VERIFY_NEAR(*scores.rows[1][1].value, 2 * *scores.rows[0][1].value, 0.01);

        QVERIFY(window.openAndWait({"simulated:1:0"}));
        const QTabBar& tabs = window.findChild<AnalysisTabs*>()->tabs();
        QVERIFY(!tabs.isTabVisible(tabs.count() - 1));
    }

    void withoutDataItWritesTheEra5Request()
    {
        const Scratch scratch;
        TestWindow window;
        window.showPage("data");
        VERIFY_CONTAINS(window.texts().join('\n'), "10.5281/zenodo.11498739");
        QVERIFY(type(window, "Region", "-16.1,179,-18,-179.3"));
        window.findChild<DownloadGuide*>()->save(text(scratch / "era5.py"));
        QVERIFY(window.settle());
        const QString script = QString::fromStdString(contentOf(scratch / "era5.py"));
        VERIFY_CONTAINS(script, R"("tile_1": [43.75, -92, 36.5, -84.75])");
        VERIFY_CONTAINS(script, "[-15.5, 178.5, -18.5, 181.25]");
        VERIFY_CONTAINS(script, R"(LAST = date.fromisoformat("2018-12-31"))");
    }

    void anotherVariableHasItsOwnUnitsAndColours()
    {
        const Scratch scratch;
        GridFixture fine = GridFixture::satellite();
        for (GridFixture fixture : {GridFixture{.form = GridFixture::Form::Plain}, fine}) {
            std::tie(fixture.name, fixture.units) = std::pair("tas", "celsius");
            fixture.value = [](Time, double latitude, double) { return 45 - latitude; };
            fixture.writeNetcdf(scratch / (std::to_string(fixture.grid.rows()) + ".nc"));
        }
        TestWindow window;
        QVERIFY(window.openAndWait({text(scratch.path())}));
        const MapPanel& panel = window.maps().panels().front();
        QCOMPARE(panel.title + panel.scale.units, "Baseline°C");
        QCOMPARE(panel.scale.map, ColourMap::Heat);
        VERIFY_NEAR(window.maps().panels()[1].field->mean(), -5.25, 0.01);
    }

private:
    Scratch m_cache;
};

QTEST_MAIN(DataTest)
#include "DataTest.moc"
