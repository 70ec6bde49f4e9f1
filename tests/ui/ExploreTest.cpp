#include "dataset/import/Importer.h"
#include "formats/Files.h"
#include "support/RawFixture.h"
#include "support/StackFixture.h"
#include "support/TinyData.h"
#include "support/Window.h"
#include "ui/Language.h"
#include "ui/explore/Filmstrip.h"
#include "ui/state/SceneRunner.h"
#include "ui/widgets/Plot.h"

#include <QMimeData>
#include <QSpinBox>
#include <QTranslator>

using namespace solarflow;

namespace {

QPoint centreOf(Cell cell, const QRect& frame)
{
    return frame.topLeft() + QPoint(int((cell.column + 0.5) * frame.width() / RawFixture::columns),
                                    int((cell.row + 0.5) * frame.height() / RawFixture::rows));
}

/// Puts every text in brackets.
class BracketTranslator : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override
    {
        return QByteArray(context).startsWith("solarflow::") ? QString("[%1]").arg(source)
                                                             : QString();
    }
};

constexpr int stepMap = 1;
constexpr int referenceMap = 2;
constexpr int changeMap = 4;
constexpr int errorMap = 5;

} // namespace

class ExploreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void opensOnAFinishedTrajectoryOfTheDemo()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({}));
        QCOMPARE(window.mapTitles(), (QStringList{"ERA5 baseline", "Level 8 of 8", "Reference",
                                                  "Reflectance at 0.47 µm", "Change in this step",
                                                  "Error (model − reference)"}));
        QVERIFY(window.texts().contains("Simulated scene"));
        QVERIFY(window.texts().contains("Model learned from simulated data"));
        QVERIFY(!window.texts().contains("Trained on this scene"));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void showsImagesInColourAndFlowsWithoutGeography()
    {
        const Scratch scratch;
        writeRampImage(scratch / "ramp.png", 40, 60);
        TestWindow window;
        QVERIFY(window.openAndWait({text(scratch / "ramp.png")}));
        const MapPanel reference = window.maps().panels().at(2);
        QCOMPARE(reference.scale.picture(*reference.field).pixel(9, 7), qRgb(7, 9, 200));
        QVERIFY(window.texts().contains("Case 0, part 0 · Test split"));
        QVERIFY(!window.button("Input"));

        QVERIFY(window.openAndWait({"simulated:2:5:navier-stokes"}));
        const ColourScale scale = window.maps().panels().at(2).scale;
        QVERIFY(scale.map == ColourMap::Diverging && scale.low == -scale.high);
        QVERIFY(window.click("Analyse"));
        QVERIFY(window.chooseTab("Errors"));
        QVERIFY(!window.chooseTab("Stations"));

        QVERIFY(window.openAndWait({"simulated:3:5"}));
        QVERIFY(window.click("Explore"));
        QCOMPARE(window.mapTitles()[stepMap], "Level 8 of 8");
    }

    void stepsWithTheKeyboardAndKeepsItsColours()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:3:5"}));
        const std::vector<MapPanel> last = window.maps().panels();
        for (const auto& [key, title] : {std::pair(Qt::Key_Left, "Level 7 of 8"),
                                         {Qt::Key_Home, "Noise"},
                                         {Qt::Key_Left, "Noise"},
                                         {Qt::Key_Right, "Flow step 1 of 8"},
                                         {Qt::Key_End, "Level 8 of 8"},
                                         {Qt::Key_Left, "Level 7 of 8"}}) {
            QVERIFY(window.press(key));
            QCOMPARE(window.mapTitles()[stepMap], title);
            for (size_t i = 0; i < last.size(); ++i)
                QVERIFY(window.maps().panels()[i].scale == last[i].scale);
        }
        QCOMPARE(largestDifference(*last[changeMap].field,
                                   *last[stepMap].field - *window.maps().panels()[stepMap].field),
                 0);
        QCOMPARE(largestDifference(*last[errorMap].field,
                                   *last[stepMap].field - *last[referenceMap].field),
                 0);

        auto* filmstrip = window.findChild<Filmstrip*>();
        QTest::mouseClick(filmstrip, Qt::LeftButton, {}, filmstrip->frameOf(14).center());
        QVERIFY(window.settle());
        QCOMPARE(window.mapTitles()[stepMap], "Level 6 of 8");
        QVERIFY(window.press(Qt::Key_Space));
        QTRY_COMPARE(window.mapTitles()[stepMap], "Level 8 of 8");
    }

    void showsAndPicksAMarkedPixelOnANonSquareGrid()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        importFiles({scratch / "raw"}, {scratch / "data"});
        TestWindow window;
        QVERIFY(window.openAndWait({text(scratch / "data")}));
        LinkedMaps& maps = window.maps();
        const QRect frame = maps.frames()[referenceMap];
        VERIFY_NEAR(frame.width(), 1.5 * frame.height(), 1.5);

        const ColourScale scale = maps.panels()[referenceMap].scale;
        const QRgb bright = scale.colourAt(scale.position(RawFixture::markerValue));
        const QImage picture = maps.grab().toImage();
        QCOMPARE(picture.pixel(centreOf(RawFixture::marker, frame)), bright);
        QCOMPARE(picture.pixel(centreOf(RawFixture::sea, frame)), scale.missingColour());
        QCOMPARE(picture.pixel(centreOf({4, 22}, frame)), scale.colourAt(scale.position(206)));

        QTest::mouseClick(&maps, Qt::LeftButton, {}, centreOf(RawFixture::marker, frame));
        QVERIFY(window.selection().pixel() == RawFixture::marker);
        QCOMPARE(maps.readout(referenceMap), "900.0 W/m²");
        const Plot::Content& path = window.findChildren<Plot*>().last()->content();
        QCOMPARE(path.title, "Pixel at 47.825°N 103.875°W");
        QCOMPARE(path.lines[0].y.size(), 17);
        QCOMPARE(path.lines[1].y[0], RawFixture::markerValue);

        // Zoomed and dragged, a click still lands on the cell that shows under it.
        QVERIFY(window.press(Qt::Key_Plus) && window.press(Qt::Key_Plus) &&
                window.press(Qt::Key_Escape));
        const QPoint drag(-40, 25);
        QTest::mousePress(&maps, Qt::LeftButton, {}, frame.center());
        QTest::mouseMove(&maps, frame.center() + drag);
        QTest::mouseRelease(&maps, Qt::LeftButton, {}, frame.center() + drag);
        QVERIFY(window.settle() && !window.selection().pixel());
        const QPoint moved = centreOf(RawFixture::marker, frame) + drag;
        QCOMPARE(maps.grab().toImage().pixel(moved), bright);
        QTest::mouseClick(&maps, Qt::LeftButton, {}, moved);
        QVERIFY(window.selection().pixel() == RawFixture::marker);
        QVERIFY(window.press(Qt::Key_Down, Qt::ShiftModifier));
        QVERIFY(window.selection().pixel() == Cell(4, 22));
    }

    void theLatestChoiceWinsAndTrajectoriesAreCached()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:6:5"}));
        const auto result = [&] { return window.maps().panels()[stepMap].field; };
        const auto first = result();
        for (int i = 0; i < 4; ++i)
            QTest::keyClick(&window, Qt::Key_PageDown);
        QVERIFY(window.settle());
        QCOMPARE(window.findChild<SceneRunner*>()->scene()->sample.interval,
                 window.selection().data()->samples()[4].interval);
        window.selection().setScene(0);
        QVERIFY(window.settle());
        QCOMPARE(result(), first);

        QTest::keyClick(window.findChild<QSpinBox*>(), Qt::Key_Up);
        QVERIFY(window.settle());
        const auto reseeded = result();
        QCOMPARE_GT(largestDifference(*reseeded, *first), 0);
        QVERIFY(window.choose("Anchored"));
        QCOMPARE_GT(largestDifference(*result(), *reseeded), 0);
        QVERIFY(window.choose("bicubic"));
        QCOMPARE(largestDifference(*result(), *window.maps().panels()[0].field), 0);
    }

    void worksWithoutAReferenceAndKeepsNamesAsText()
    {
        const auto data = std::make_shared<TinyData>(1);
        data->stored[0].reference.reset();
        data->stored[0].site.name = "<b>Site</b>";
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:1:5"}));
        window.selection().setData(data);
        QVERIFY(window.settle());
        QCOMPARE(window.mapTitles().mid(1),
                 (QStringList{"Level 8 of 8", "Reflectance at 0.47 µm", "Change in this step"}));
        QVERIFY(window.texts().contains("no reference"));
        for (const QLabel* label : window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
    }

    void importsADroppedFolderOrNamesWhatIsWrong()
    {
        const Scratch scratch;
        const Scratch cache;
        qputenv("XDG_CACHE_HOME", cache.path().c_str());
        RawFixture().write(scratch / "good");
        RawFixture().write(scratch / "bad");
        cutInHalf(scratch / "bad" / RawFixture::gribName);
        TestWindow window;
        const auto drop = [&](const char* name) {
            QMimeData files;
            files.setUrls({QUrl::fromLocalFile(text(scratch / name))});
            // Qt 6.11, in the CUDA environment, lacks the constructor that 6.12 prefers.
            QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(), Qt::CopyAction, &files, {}, {});)

            QDropEvent release({}, Qt::CopyAction, &files, {}, {});
            return QApplication::sendEvent(&window, &enter) &&
                   QApplication::sendEvent(&window, &release) && window.settle();
        };
        QVERIFY(drop("bad"));
        VERIFY_CONTAINS(window.texts().join('\n'), "era5.grib is cut off");
        QVERIFY(window.texts().contains("No data set is open"));
        QCOMPARE(cache.entries().filter(QRegularExpression("^(?!mesa|fontconfig)")), QStringList());
        QVERIFY(drop("good"));
        QCOMPARE(window.selection().data()->samples().size(), 3);
        QCOMPARE(window.mapTitles()[stepMap], "Level 8 of 8");
    }

    void aModelThatDoesNotFitLeavesTheSceneOnShow()
    {
        const auto data = std::make_shared<TinyData>(1);
        data->about.pairing = Pairing::Paper;
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:1:5"}));
        window.selection().setData(data);
        QVERIFY(window.settle());
        VERIFY_CONTAINS(window.texts().join('\n'), "paper pairing");
        QVERIFY(window.maps().panels()[referenceMap].field &&
                !window.maps().panels()[stepMap].field);
        QVERIFY(window.click("Run it anyway"));
        QVERIFY(window.maps().panels()[stepMap].field &&
                window.texts().contains("Hours paired differently"));
    }

    void everyVisibleTextCanBeTranslated()
    {
        BracketTranslator translator;
        QCoreApplication::installTranslator(&translator);
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:1:5"}) && window.openAndWait({"absent"}));
        QStringList plain = window.texts() + window.mapTitles();
        for (const QAction* action : window.findChildren<QAction*>())
            plain << action->text();
        QVERIFY(plain.contains("[Level 8 of 8]") &&
                plain.contains("[absent does not exist. Check the path.]"));
        plain = plain.filter(QRegularExpression(R"(^[^\[].*[a-z])"));
        plain.removeDuplicates();
        for (const auto& [code, name] : languages())
            plain.removeAll(name);
        QCOMPARE(plain, QStringList{"Bondville"});
    }
};

QTEST_MAIN(ExploreTest)
#include "ExploreTest.moc"
