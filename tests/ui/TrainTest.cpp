#include "dataset/DatasetWriter.h"
#include "formats/Files.h"
#include "support/TinyData.h"
#include "support/Window.h"
#include "ui/state/Jobs.h"
#include "ui/train/NewRunPanel.h"
#include "ui/train/RunTable.h"
#include "ui/widgets/Plot.h"

using namespace solarflow;

namespace {

constexpr int patience = 120'000;

void describeTinyRun(TestWindow& window, const fs::path& folder, const SettingValues& changes)
{
    SettingValues values = changes;
    values.merge(tinySettings());
    for (const auto& [key, value] : values)
        window.type(key.c_str(), value.c_str());
    window.type("folder", text(folder));
}

/// Of the selected run.
double lastPlottedStep(const TestWindow& window)
{
    const Plot::Content& loss = window.findChild<Plot*>("loss")->content();
    return loss.lines.isEmpty() ? 0 : loss.lines.first().x.last();
}

QStringList states(const TestWindow& window)
{
    const auto* table = window.findChild<RunTable*>();
    QStringList all;
    for (int row = 0; row < table->topLevelItemCount(); ++row)
        all << table->topLevelItem(row)->text(2);
    return all;
}

/// Tiny data, a list of runs of its own, and no process left behind whatever the test's fate.
struct Place
{
    Place()
    {
        qputenv("XDG_DATA_HOME", (scratch / "share").c_str());
        storeDataset(TinyData(), {scratch / "data"}, ignoreProgress);
    }

    ~Place()
    {
        for (const char* name : {"second", "first"})
            if (const RunFolder run(scratch / name); run.isActive()) {
                run.askToStop();
                std::ignore = QTest::qWaitFor([&] { return !run.isActive(); }, patience);
            }
    }

    bool openTrainPage(TestWindow& window) const
    {
        return window.openAndWait({text(scratch / "data")}) && window.click("Train");
    }

    Scratch scratch;
};

} // namespace

class TrainTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void runsAStudyAndListsItsRuns()
    {
        const Place place;
        const fs::path study = place.scratch / "two.toml";
        writeFile(study,
                  "steps = 2\nwidth = 8\n[[run]]\nmethod = 'edsr'\n[[run]]\nmethod = 'rcan'\n");
        TestWindow window;
        QVERIFY(place.openTrainPage(window));
        window.type("folder", text(place.scratch / "study"));
        window.findChild<NewRunPanel*>()->startStudy(text(study));
        QTRY_COMPARE_WITH_TIMEOUT(states(window), (QStringList{"Finished", "Finished"}), patience);
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(place.scratch / "study/results/report.html"), patience);
    }

    void aJobOutlivesTheWindowAndOpensInExplore()
    {
        const Place place;
        double stepAtClosing = 0;
        {
            TestWindow window;
            QVERIFY(place.openTrainPage(window));
            VERIFY_CONTAINS(window.texts().join('\n'), "No runs yet");
            describeTinyRun(
                window, place.scratch / "first",
                {{"steps", "1000000"}, {"validate_every", "100"}, {"checkpoint_every", "100"}});
            QVERIFY(window.click("Start"));
            QTRY_COMPARE_GT_WITH_TIMEOUT(lastPlottedStep(window), 0, patience);
            stepAtClosing = lastPlottedStep(window);
        }

        TestWindow window;
        QVERIFY(place.openTrainPage(window));
        QCOMPARE(states(window), QStringList{"Running"});
        const double stepAtOpening = lastPlottedStep(window);
        QCOMPARE_GE(stepAtOpening, stepAtClosing);
        QTRY_COMPARE_GT_WITH_TIMEOUT(lastPlottedStep(window), stepAtOpening, patience);
        QTRY_COMPARE_WITH_TIMEOUT(window.findChild<LinkedMaps*>("preview")->panels().size(), 3,
                                  patience);

        QVERIFY(window.click("Stop and keep"));
        QTRY_COMPARE_WITH_TIMEOUT(states(window), QStringList{"Stopped"}, patience);
        QVERIFY(window.click("Open in Explore"));
        QVERIFY(window.maps().isVisible());
        QCOMPARE(window.selection().models()[window.selection().model()].name, "first");
        QCOMPARE(window.mapTitles()[1], "Level 8 of 8");
        QCOMPARE(window.maps().panels()[1].field->columns(), 28);
        QVERIFY(!window.texts().contains("Model learned from simulated data"));
    }

    void queuesResumesAndDiscardsAfterAsking()
    {
        const Place place;
        TestWindow window;
        QVERIFY(place.openTrainPage(window));
        describeTinyRun(window, place.scratch / "first", {{"steps", "1000000"}});
        QVERIFY(window.click("Start"));
        describeTinyRun(window, place.scratch / "second", {{"steps", "1000000"}});
        QVERIFY(window.click("Start"));
        QTRY_COMPARE_WITH_TIMEOUT(states(window), (QStringList{"Queued", "Running"}), patience);
        QVERIFY(window.click("Stop and keep") && window.click("Resume"));
        QTRY_COMPARE_WITH_TIMEOUT(states(window), (QStringList{"Queued", "Running"}), patience);

        QTest::keyClick(window.findChild<RunTable*>(), Qt::Key_Down);
        QVERIFY(window.click("Stop and keep"));
        QTRY_COMPARE_WITH_TIMEOUT(states(window), (QStringList{"Running", "Stopped"}), patience);
        QVERIFY(window.click("Discard…") && window.click("Cancel"));
        QVERIFY(fs::exists(place.scratch / "first"));
        QVERIFY(window.click("Discard…") && window.click("Delete"));
        QCOMPARE(states(window), QStringList{"Running"});
        QVERIFY(!fs::exists(place.scratch / "first"));
    }

    void validatesEstimatesAndShowsAFailureInPlace()
    {
        const Place place;
        TestWindow window;
        QVERIFY(place.openTrainPage(window));
        window.type("batch", "eight");
        VERIFY_CONTAINS(window.texts().join('\n'), "batch must be a whole number");
        QVERIFY(!window.button("Start")->isEnabled());

        describeTinyRun(window, place.scratch / "first", {{"steps", "500"}});
        QVERIFY(window.click("Estimate"));
        QTRY_VERIFY_WITH_TIMEOUT(window.texts().join('\n').contains("of memory on"), patience);
        window.type("learning_rate", "1000");
        QVERIFY(window.click("Start"));
        QTRY_COMPARE_WITH_TIMEOUT(states(window), QStringList{"Failed"}, patience);
        VERIFY_CONTAINS(window.texts().join('\n'), "stopped being finite");

        fs::rename(place.scratch / "data", place.scratch / "moved");
        QVERIFY(window.click("Resume"));
        VERIFY_CONTAINS(window.texts().join('\n'), "data does not exist");
    }

    void fineTuningLocksTheNetwork()
    {
        const Place place;
        TestWindow window;
        QVERIFY(place.openTrainPage(window));
        const QList<QComboBox*> boxes = window.findChildren<QComboBox*>();
        QTest::keyClick(*std::ranges::find(boxes, "Random weights", &QComboBox::currentText),
                        Qt::Key_Down);
        QVERIFY(window.settle());
        QVERIFY(!window.findChild<QLineEdit*>("widths")->isEnabled());
        QCOMPARE(window.findChild<QLineEdit*>("learning_rate")->text(), "0.0005");
    }
};

QTEST_MAIN(TrainTest)
#include "TrainTest.moc"
