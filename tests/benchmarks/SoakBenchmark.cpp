// Browses, evaluates, presents and exports in the window while a run trains, and prints the
// window's memory after each round as JSON. Usage: SoakBenchmark [MINUTES]; the default is 30.

#include "dataset/DatasetWriter.h"
#include "dataset/OpenDataset.h"
#include "inference/Device.h"
#include "support/Window.h"
#include "training/RunFolder.h"

#include <iostream>

#include <malloc.h>
#include <unistd.h>

using namespace solarflow;

namespace {

double residentMegabytes()
{
    QFile file("/proc/self/statm");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read the memory in use.");
    return file.readAll().split(' ')[1].toDouble() * double(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// What has been allocated and not freed.
double heapMegabytes()
{
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
}

void require(bool holds, const char* what)
{
    if (!holds)
        throw std::runtime_error(std::string("Could not ") + what);
}

void startTraining(TestWindow& window, const fs::path& folder)
{
    require(window.click("Train"), "show Train");
    window.type("folder", text(folder));
    window.type("steps", "1000000");
    require(window.click("Start") &&
                QTest::qWaitFor([&] { return RunFolder(folder).isActive(); }, 120'000),
            "start a run");
}

/// A new seed makes each round's predictions and scores new. Opening the data again empties the
/// caches, whose limits would otherwise hide a leak for a long time.
void goRound(TestWindow& window, const Scratch& scratch, int round)
{
    const auto press = [&](Qt::Key key, int times = 1) {
        for (int i = 0; i < times; ++i) {
            require(window.press(key), "finish");
            QTest::qWait(150);
        }
    };
    require(window.click("Explore") && window.openAndWait({text(scratch / "data")}),
            "open the data");
    window.selection().setSeed(round);
    press(Qt::Key_PageDown, 8);
    press(Qt::Key_Left, 6);
    press(Qt::Key_Plus);
    for (const char* page : {"compare", "analyse", "train", "data"}) {
        window.showPage(page);
        const auto* tabs = window.page(page).findChild<QTabBar*>();
        for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab)
            if (!tabs || tabs->isTabVisible(tab)) {
                require(window.showTab(tab) && window.settle(), "show a tab");
                QTest::qWait(500);
            }
    }
    require(window.click("Explore"), "show Explore");
    press(Qt::Key_F5);
    for (const Qt::Key look : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_1}) {
        press(look);
        press(Qt::Key_Right, 2);
    }
    press(Qt::Key_Escape);
    for (const char* file : {"maps.pdf", "day.gif"}) {
        window.publisher().publish({text(scratch / file), {}, "day", {}, {640}});
        require(window.settle(), "export");
    }
}

Json soak(double minutes)
{
    const Scratch scratch;
    qputenv("XDG_DATA_HOME", (scratch / "share").c_str());
    storeDataset(*openDataset("simulated:48:9"), {scratch / "data"}, ignoreProgress);
    TestWindow window;
    Json failures = Json::array();
    QObject::connect(&window, &MainWindow::failed,
                     [&](const QString& message) { failures.push_back(message.toStdString()); });
    window.resume(text(scratch / "share"), {text(scratch / "data")});
    require(window.settle(), "open the data");
    const RunFolder run(scratch / "run");
    const auto stopper = qScopeGuard([&] {
        if (run.isActive())
            run.askToStop();
        std::ignore = QTest::qWaitFor([&] { return !run.isActive(); }, 120'000);
    });
    startTraining(window, run.path());

    std::vector<int> resident;
    std::vector<int> heap;
    for (const QDeadlineTimer end(qint64(60'000 * minutes)); !end.hasExpired();) {
        goRound(window, scratch, int(heap.size()));
        resident.push_back(qRound(residentMegabytes()));
        heap.push_back(qRound(heapMegabytes()));
        std::cerr << resident.back() << " MB resident, " << heap.back() << " MB allocated\n";
    }
    require(run.isActive(), "keep training");
    return {{"minutes", minutes},
            {"failures", failures},
            {"resident_mb", resident},
            {"allocated_mb", heap}};
}

} // namespace

int main(int argc, char** argv)
{
    prepareRuntime();
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        std::cout << jsonText(soak(QApplication::arguments().value(1, "30").toDouble()), -1);
    } catch (const std::exception& failure) {
        qFatal("%s", failure.what());
    }
}
