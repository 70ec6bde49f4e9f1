
#include "field/ErrorSums.h"
#include "inference/ModelLibrary.h"
#include "support/TinyData.h"
#include "support/Window.h"
#include "ui/maps/SolidRenderer.h"
#include "ui/present/Slide.h"

using namespace solarflow;

namespace {

const Slide& slideOf(MainWindow& window)
{
    return *window.page("present").findChild<Slide*>();
}

} // namespace

class PresentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void showsOnlyTheModelsOwnStepsAndSaysWhatEachChanged()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:3:5"}) && window.press(Qt::Key_F5));
        const SampleSource& source = *window.selection().data();
        const Sample sample = source.load(0);
        Trajectory steps;
        Predictor(openModel(defaultModelName, Device()), source).stream(sample, [&](Step step) {
            steps.push_back(std::move(step));
        });

        const SlideContent& content = slideOf(window).content();
        VERIFY_CONTAINS(content.caption, "random noise");
        QVERIFY(content.warnings.contains("Simulated scene") && !window.button("Explore"));
        for (size_t i = 1; i < steps.size(); ++i) {
            QVERIFY(window.press(i % 2 == 0 ? Qt::Key_PageDown : Qt::Key_Right));
            QCOMPARE(content.heading.toStdString(), steps[i].label.name.english());
            QCOMPARE(largestDifference(*slideOf(window).maps().panels()[1].field, steps[i].field),
                     0);
            const double mae = ErrorSums::between(steps[i].field, *sample.reference).mae();
            VERIFY_CONTAINS(content.caption, QString::number(mae, 'f', 1) + " W/m².");
            QCOMPARE(content.caption.contains("not yet an estimate"), !steps[i].label.level);
            QCOMPARE(content.plot.lines.first().y.size(), i + 1);
        }
        QVERIFY(window.press(Qt::Key_Right) && window.press(Qt::Key_Escape));
        QCOMPARE(window.mapTitles()[1], "Level 8 of 8");
        QVERIFY(window.button("Explore"));
    }

    void aClickerRunsThroughThePlaylist()
    {
        TestWindow window;
        for (const char* name : {"simulated:6:5", "simulated:3:6"}) {
            QVERIFY(window.openAndWait({name}) && window.press(Qt::Key_PageDown));
            QVERIFY(window.press(Qt::Key_D, Qt::ControlModifier));
        }
        Bookmark second = window.playlist().bookmarks()[1];
        second.note = "<b>Look</b> here";
        second.view.model = "bicubic";
        window.playlist().replace(1, second);

        const SlideContent& content = slideOf(window).content();
        const auto place = [&] {
            return QString("%1 %2 %3")
                .arg(window.selection().data()->name().c_str(), QString::number(content.scene),
                     content.heading);
        };
        QVERIFY(window.press(Qt::Key_F5, Qt::ShiftModifier));
        QCOMPARE(place(), "simulated:6:5 1 Noise");
        QVERIFY(window.press(Qt::Key_End) && window.press(Qt::Key_PageDown));
        QCOMPARE(place(), "simulated:3:6 1 Bicubic");
        QCOMPARE(window.playlist().noteFor({1}), second.note);
        QCOMPARE(window.playlist().noteFor({2}), "");
        QVERIFY(window.press(Qt::Key_PageUp));
        QCOMPARE(place(), "simulated:6:5 1 Level 8 of 8");

        QVERIFY(window.press(Qt::Key_Period));
        QCOMPARE(window.grab().toImage().pixelColor(600, 300), QColor(Qt::black));
        QVERIFY(window.press(Qt::Key_PageDown));
        QCOMPARE(place(), "simulated:6:5 1 Level 8 of 8");
    }

    void aDayKeepsItsColoursAndPlays()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:6:5"}) && window.press(Qt::Key_F5));
        QVERIFY(window.press(Qt::Key_4));
        const SlideContent& content = slideOf(window).content();
        const ColourScale first = content.maps[1].scale;
        QCOMPARE(content.plot.lines.first().x.size(), 3);
        QVERIFY(window.press(Qt::Key_P));
        QTRY_COMPARE_WITH_TIMEOUT(content.scene, 2, 120'000);
        QVERIFY(content.maps[1].scale == first);
    }

    void aDayIsTheSunsWhereverMidnightFallsInUtc()
    {
        // At 105°W the sun's day runs from 07:00 UTC.
        TinyData source(72);
        source.about.sites[0].longitude = -105;
        for (int hour = 0; hour < 72; ++hour)
            source.infos[hour].interval = Interval::hourFrom(timeFromSeconds(3600L * hour));
        for (size_t scene = 0; scene < 72; ++scene) {
            const std::vector<size_t> day = scenesOfDay(source, scene);
            QCOMPARE(day.front(), scene < 7 ? 0 : scene - (scene - 7) % 24);
            QCOMPARE(day.back(), std::min<size_t>(scene + 23 - (scene + 17) % 24, 71));
        }
    }

    void aSolidHasEachCellWhereItsCameraSays_data()
    {
        QTest::addColumn<Solid::Kind>("kind");
        QTest::newRow("relief") << Solid::Kind::Relief;
        QTest::newRow("stack") << Solid::Kind::Stack;
    }

    void aSolidHasEachCellWhereItsCameraSays()
    {
        QFETCH(Solid::Kind, kind);
        // High in the north-east quarter, and low elsewhere.
        const auto field = std::make_shared<Field>(20, 30, -0.5F);
        for (int row = 0; row < 10; ++row)
            for (int column = 15; column < 30; ++column)
                (*field)(row, column) = 0.5F;
        const Solid solid{
            kind, {}, Grid::plain(20, 30), {{{}, field, ColourScale::centred(1, {})}}};
        const QImage picture = SolidRenderer().render(solid, {400, 300}, Qt::white);
        for (int corner = 0; corner < 4; ++corner) {
            const float value = corner == 2 ? 0.5F : -0.5F;
            const float height = kind == Solid::Kind::Relief ? value * Solid::reliefHeight : 0;
            const QColor colour = picture.pixelColor(
                solid.cameraFor(picture.size())
                    .pixelOf(0.8F * solid.corners(0)[corner] + QVector3D(0, 0, height))
                    .toPoint());
            QCOMPARE_GT((colour.red() - colour.blue()) * value, 15);
        }
    }

    void everyLookWorksWithoutAReference()
    {
        const auto source = std::make_shared<TinyData>(1);
        source->stored[0].reference.reset();
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:1:5"}));
        window.selection().setData(source);
        QVERIFY(window.press(Qt::Key_F5) && window.press(Qt::Key_End));
        const SlideContent& content = slideOf(window).content();
        QCOMPARE(content.maps[2].title, "Change from the baseline");
        QVERIFY(!content.caption.contains("error") && window.press(Qt::Key_2));
        QCOMPARE(content.solid->layers[0].field->mean(), 0);
        QVERIFY(window.press(Qt::Key_3));
        QCOMPARE(content.solid->layers.size(), 9);
        QVERIFY(window.press(Qt::Key_4));
        QCOMPARE(content.plot.title, "Mean of the map");
    }
};

QTEST_MAIN(PresentTest)
#include "PresentTest.moc"
