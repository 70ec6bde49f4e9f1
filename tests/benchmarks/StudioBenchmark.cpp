// Times the window, and prints JSON. Usage: StudioBenchmark [DATASET]; the default is the demo.

#include "inference/Device.h"
#include "support/Window.h"
#include "ui/state/SceneRunner.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

#include <iostream>

using namespace solarflow;

namespace {

double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

Json summary(std::vector<double> times)
{
    std::ranges::sort(times);
    return {{"median_ms", times[times.size() / 2]}, {"worst_ms", times.back()}};
}

/// From starting the real program until it has saved a picture of its finished first trajectory.
Json timeStart(const QStringList& paths)
{
    std::vector<double> times;
    for (int i = 0; i < 5; ++i) {
        const Scratch scratch;
        QElapsedTimer timer;
        timer.start();
        if (QProcess::execute(programPath("solarflow-studio"),
                              paths + QStringList{"--screenshot", text(scratch / "a.png")}) != 0)
            qFatal("The window did not start.");
        times.push_back(millisecondsOf(timer));
    }
    return summary(times);
}

/// From a key press until the maps of its result have been painted.
double timeKey(TestWindow& window, Qt::Key key)
{
    const auto* runner = window.findChild<SceneRunner*>();
    QEventLoop loop;
    QObject::connect(&window.maps(), &LinkedMaps::rendered, &loop, [&] {
        const Prediction& prediction = runner->prediction();
        const size_t step =
            std::min<size_t>(window.selection().step(), prediction.steps.size() - 1);
        if (prediction.isComplete() &&
            window.maps().panels()[1].field == prediction.steps[step].field)
            loop.quit();
    });
    QElapsedTimer timer;
    timer.start();
    QTimer::singleShot(0, &window, [&] {
        QTest::sendKeyEvent(QTest::Click, window.windowHandle(), key, QString(), {});
    });
    loop.exec();
    QApplication::sendPostedEvents();
    const double milliseconds = millisecondsOf(timer);
    QTimer::singleShot(100, &loop, &QEventLoop::quit);
    loop.exec();
    return milliseconds;
}

Json measure(const QStringList& paths)
{
    Json result{{"start_to_first_trajectory", timeStart(paths)}};
    TestWindow window;
    window.resize(1520, 940);
    QApplication::processEvents();

    double longestStall = 0;
    QElapsedTimer sinceBeat;
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    heart.callOnTimeout([&] {
        longestStall = std::max(longestStall, millisecondsOf(sinceBeat));
        sinceBeat.start();
    });
    sinceBeat.start();
    heart.start(2);
    if (!window.openAndWait(paths) || !window.selection().data())
        qFatal("The data set did not open.");

    window.selection().setPixel(Cell{5, 5});
    std::vector<double> scenes(
        std::min<size_t>(window.selection().data()->samples().size() - 1, 20));
    std::ranges::generate(scenes, [&] { return timeKey(window, Qt::Key_PageDown); });
    if (!scenes.empty())
        result["new_scene"] = summary(scenes);
    std::vector<double> steps;
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right})
        for (int i = 0; i < 16; ++i)
            steps.push_back(timeKey(window, key));
    result["step_change"] = summary(steps);
    result["longest_stall_ms"] = longestStall;
    return result;
}

} // namespace

int main(int argc, char** argv)
{
    prepareRuntime();
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        std::cout << jsonText(measure(QApplication::arguments().mid(1)));
    } catch (const std::exception& failure) {
        qFatal("%s", failure.what());
    }
}
