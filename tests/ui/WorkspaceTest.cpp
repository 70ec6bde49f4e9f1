#include "dataset/DatasetWriter.h"
#include "dataset/OpenDataset.h"
#include "formats/Files.h"
#include "support/Window.h"

#include <QClipboard>

#include <QProcess>

using namespace solarflow;

namespace {

bool resume(TestWindow& window, const Scratch& scratch, const QStringList& paths = {})
{
    window.resume(text(scratch / "kept"), paths);
    return window.settle();
}

} // namespace

class WorkspaceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everySceneIsFoundByItsName()
    {
        for (const char* name : {"simulated:90:3", "simulated:20:3:darcy"}) {
            const auto source = openDataset(name);
            for (size_t scene = 0; scene < source->samples().size(); ++scene)
                QCOMPARE(sceneNamed(*source, sceneKey(*source, scene)), scene);
        }
        const auto demo = openDataset("simulated:72:2018");
        for (const char* typed :
             {"1", "bondville@2018-01-31 19:00", "Bondville @ 31 Jan 2018 7:00 PM"})
            QCOMPARE(sceneNamed(*demo, typed), 1);
    }

    void allOfItComesBackAfterItsFolderHasMoved()
    {
        const Scratch scratch;
        const fs::path before = scratch / "before";
        const fs::path after = scratch / "später 2";
        fs::create_directory(before);
        storeDataset(*openDataset("simulated:6:5"), {before / "skies"}, ignoreProgress);
        fs::copy_file(sourceFolder() / "models/flowmatch.safetensors", before / "mine.safetensors");
        View saved;

        {
            TestWindow window;
            QVERIFY(window.openAndWait({text(before / "skies")}));
            QVERIFY(window.openAndWait({text(before / "mine.safetensors")}));
            window.selection().setSeed(4);
            QVERIFY(window.press(Qt::Key_PageDown) && window.press(Qt::Key_Left) &&
                    window.press(Qt::Key_C) && window.press(Qt::Key_Up, Qt::ShiftModifier) &&
                    window.press(Qt::Key_Plus) && window.choose("Solar zenith angle"));
            QVERIFY(window.press(Qt::Key_D, Qt::ControlModifier));
            QVERIFY(window.press(Qt::Key_R, Qt::ControlModifier));
            const auto fields = QApplication::activeModalWidget()->findChildren<QLineEdit*>();
            QTest::keyClicks(fields[0], "12,5");
            QTest::keyClicks(fields[1], "800");
            QVERIFY(window.click("OK"));
            QCOMPARE(window.maps().panels()[1].scale.low, 12.5);
            window.keeper().saveTo(text(before / "talk.solarflow"));
            QVERIFY(window.settle());
            saved = window.selection().view();
        }
        fs::rename(before, after);

        TestWindow window;
        QVERIFY(window.openAndWait({text(after / "talk.solarflow")}));
        saved.data = text(after / "skies");
        saved.model = text(after / "mine.safetensors");
        QCOMPARE(window.selection().view().options, saved.options);
        QVERIFY(window.selection().view() == saved);
        QCOMPARE(window.mapTitles().mid(1),
                 (QStringList{"Flow step 7 of 8", "Reference", "Solar zenith angle",
                              "Error (model − reference)"}));
        QCOMPARE(window.maps().panels()[1].scale.high, 800);
        QCOMPARE(window.playlist().bookmarks().size(), 1);
        QCOMPARE(window.playlist().bookmarks()[0].view.model, saved.model);
        QVERIFY(window.keeper().recent().contains(text(after / "talk.solarflow")));
    }

    void theFirstFormatOpens()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({text(sourceFolder() / "tests/data/version-1.solarflow")}));
        QCOMPARE(window.selection().scene(), 1);
        QVERIFY(window.findChild<LinkedMaps*>("comparedMaps")->panels().front().rightField);
        QCOMPARE(window.playlist().bookmarks().first().note, "Wolken über 湖");
    }

    void whatIsMissingIsNamedAndTheRestOpens()
    {
        const Scratch scratch;
        const QString file = text(scratch / "talk.solarflow");
        Workspace workspace{{"simulated:3:5",
                             text(scratch / "gone.safetensors"),
                             {},
                             {},
                             {{"scene", "9"}, {"seed", "3"}}}};
        workspace.bookmarks << Bookmark{"First", {}, workspace.view};
        workspace.write(file);
        TestWindow window;
        QVERIFY(window.openAndWait({file}));
        VERIFY_CONTAINS(window.texts().join('\n'), "gone.safetensors");
        VERIFY_CONTAINS(window.texts().join('\n'), "has no scene '9'");
        QCOMPARE(window.selection().view().options["seed"], "3");
        QVERIFY(window.playlist().bookmarks() == workspace.bookmarks);

        cutInHalf(file.toStdString());
        VERIFY_CONTAINS(errorOf([&] { Workspace::read(file); }), "is damaged");
        writeFile(file.toStdString(), R"({"format_version": 2})");
        VERIFY_CONTAINS(errorOf([&] { Workspace::read(file); }), "version 2");
    }

    void unsavedBookmarksAreNotLostUnasked()
    {
        const Scratch scratch;
        const QString other = text(scratch / "other.solarflow");
        Workspace{{"simulated:3:6"}}.write(other);
        TestWindow window;
        QVERIFY(window.openAndWait({"simulated:3:5"}));
        window.keeper().saveTo(text(scratch / "mine.solarflow"));
        QVERIFY(window.settle() && window.press(Qt::Key_D, Qt::ControlModifier));
        QVERIFY(window.openAndWait({other}) && window.click("Cancel"));
        QCOMPARE(window.playlist().bookmarks().size(), 1);
        QVERIFY(window.openAndWait({other}) && window.click("Save"));
        QCOMPARE(window.selection().data()->name(), "simulated:3:6");
        QCOMPARE(Workspace::read(text(scratch / "mine.solarflow")).bookmarks.size(), 1);
    }

    void savingNeverReplacesAWorkspaceThatIsNotTheOneOnShow()
    {
        const Scratch scratch;
        const QString file = text(scratch / "talk.solarflow");
        const auto asksWhere = [](TestWindow& window) {
            return window.press(Qt::Key_S, Qt::ControlModifier) && window.click("Cancel");
        };
        Workspace{{"simulated:3:6"}, {"/absent/mine.safetensors"}}.write(file);
        {
            TestWindow window;
            QVERIFY(resume(window, scratch, {file}) &&
                    window.press(Qt::Key_S, Qt::ControlModifier));
            QVERIFY(!Workspace::read(file).geometry.isEmpty());
            QCOMPARE(Workspace::read(file).models, QStringList{"/absent/mine.safetensors"});
        }
        TestWindow window;
        QVERIFY(resume(window, scratch, {"simulated:3:7"}) && asksWhere(window));
        Workspace{{"/absent/skies"}}.write(file);
        QVERIFY(window.openAndWait({file}) && asksWhere(window));
        QCOMPARE(Workspace::read(file).view.data, "/absent/skies");
    }

    void eachWindowKeepsACopyOfItsOwn()
    {
        const Scratch scratch;
        {
            TestWindow first;
            QVERIFY(resume(first, scratch, {"simulated:3:5"}) &&
                    first.press(Qt::Key_D, Qt::ControlModifier));
            TestWindow second;
            QVERIFY(resume(second, scratch, {"simulated:3:6"}));
        }
        TestWindow first;
        QVERIFY(resume(first, scratch, {"simulated:3:7"}));
        QCOMPARE(first.playlist().bookmarks().size(), 1);
        TestWindow second;
        QVERIFY(resume(second, scratch));
        QCOMPARE(second.selection().data()->name(), "simulated:3:6");
    }

    void aCopyThatCannotBeReadIsSetAside()
    {
        const Scratch scratch;
        fs::create_directory(scratch / "kept");
        const std::string later = R"({"format_version": 2})";
        writeFile(scratch / "kept/window-1.solarflow", later);
        TestWindow window;
        QVERIFY(resume(window, scratch) && window.selection().data());
        VERIFY_CONTAINS(window.texts().join('\n'), "renamed");
        const QFileInfoList aside = QDir(text(scratch / "kept")).entryInfoList({"window-1-*"});
        QCOMPARE(contentOf(aside.value(0).filesystemFilePath()), later);
    }

    void itIsRestoredAfterACrash()
    {
        const Scratch scratch;
        qputenv("XDG_DATA_HOME", scratch.path().c_str());
        qputenv("XDG_CONFIG_HOME", scratch.path().c_str());
        const fs::path copy = scratch / "solarflow/window-1.solarflow";
        QProcess studio;
        studio.start(programPath("solarflow-studio"), {"simulated:3:8", "--page", "data"});
        QTRY_VERIFY_WITH_TIMEOUT(exists(copy) && !Workspace::read(text(copy)).view.data.isEmpty(),
                                 120'000);
        studio.kill();
        QVERIFY(studio.waitForFinished());

        TestWindow window;
        window.resume(text(copy.parent_path()), {});
        QVERIFY(window.settle());
        QCOMPARE(window.selection().data()->name(), "simulated:3:8");
        QVERIFY(window.texts().contains("What was read?"));
    }

    void theDiagnosticsCanBeCopiedAndHideTheHomeFolder()
    {
        TestWindow window;
        QVERIFY(window.openAndWait({QDir::homePath() + "/absent"}));
        QVERIFY(window.trigger("Diagnostics") && window.click("Copy"));
        const QString report = QApplication::clipboard()->text();
        for (const char* part :
             {"SolarFlow 0.", "OpenGL", "In use:      cpu\n", "~/absent does not exist"})
            VERIFY_CONTAINS(report, part);
    }
};

QTEST_MAIN(WorkspaceTest)
#include "WorkspaceTest.moc"
