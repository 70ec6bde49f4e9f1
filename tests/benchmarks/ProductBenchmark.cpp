// Times the window, and prints JSON. Usage: StudioBenchmark [DATASET]; the default is the demo.

#include "dataset/simulation/SimulatedSkies.h"
#include "inference/Device.h"
#include "support/Window.h"

#include "ui/analyse/AnalysisTabs.h"
#include "ui/maps/StationMap.h"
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

/// Until the work that `action` starts has ended, and its result has been painted.
double timeToPaint(QWidget& widget, const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    while (std::ranges::any_of(widget.findChildren<BackgroundTask*>(), &BackgroundTask::isBusy))
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    return millisecondsOf(timer);
}

/// Random numbers in the shape of ten models' results on 9,000 samples.
std::shared_ptr<const Results> manyResults()
{
    Results results{
        .data = std::make_shared<SimulatedSkies>(9000, 0), .range = 1000, .total = 9000};
    Random random(0);
    const auto errors = [&] {
        const double mae = random.uniform(10, 30);
        return ErrorSums{1e4, 1e4 * random.normal(), 1e4 * mae, 2e4 * mae * mae};
    };
    const std::vector spectrum(60, 1.F);
    for (int model = 0; model < 10; ++model)
        results.models.push_back({"random " + std::to_string(model), {}, {}, {}});
    for (size_t index = 0; index < results.total; ++index) {
        ScoredScene scene{index,
                          results.data->samples()[index],
                          std::make_shared<SceneFacts>(random.uniform(), random.uniform(0, 90),
                                                       random.uniform(), errors(), 1e9, spectrum),
                          {},
                          std::vector(10, false)};
        for (int model = 0; model < 10; ++model)
            scene.scores.push_back(
                std::make_shared<Score>(std::vector(9, errors()), 0.9, 0.9, 0, 0, spectrum));
        if (!results.sites.contains(scene.info.site)) {
            const auto field = std::make_shared<const Field>(randomField(120, 120, random));
            results.sites[scene.info.site] = {std::vector(10, field), index, std::vector(10, field),
                                              field};
        }
        results.scenes.push_back(std::make_shared<ScoredScene>(scene));
    }
    return std::make_shared<Results>(results);
}

Json timeAnalysis()
{
    AnalysisTabs views;
    views.resize(1430, 800);
    views.show();
    views.showResults(manyResults());
    Json times;
    for (int tab = 0; tab < views.tabs().count(); ++tab) {
        timeToPaint(views, [&] { views.tabs().setCurrentIndex(tab); });
        Json& entry = times[views.tabs().tabText(tab).toLower().toStdString()];
        std::vector<double> each(12);
        for (int i = 0; i < 12; ++i)
            each[i] = timeToPaint(
                views, [&] { views.setSite(i % 2 == 0 ? std::optional(i) : std::nullopt); });
        entry["filter"] = summary(each);
        QWidget* map = views.currentView().findChild<StationMap*>();
        QWidget* zoomed = map ? map : views.currentView().findChild<Plot*>();
        if (!zoomed)
            continue;
        const QPointF point(zoomed->width() / 3.0, zoomed->height() / 3.0);
        for (int i = 0; i < 12; ++i)
            each[i] = timeToPaint(views, [&] {
                QWheelEvent turn(point, {}, {}, {0, i < 6 ? 120 : -120}, {}, Qt::ControlModifier,
                                 Qt::NoScrollPhase, false);
                QApplication::sendEvent(zoomed, &turn);
            });
        entry["zoom"] = summary(each);
    }
    return times;
}

/// With nothing in the cache.
void timeFirstAnalysis(TestWindow& window, Json& result)
{
    QElapsedTimer timer;
    timer.start();
    window.showPage("analyse");
    QObject::connect(
        window.findChild<AnalysisTabs*>(), &AnalysisTabs::shown, &window,
        [&] { result["analyse_first_points_ms"] = millisecondsOf(timer); },
        Qt::SingleShotConnection);
    timeToPaint(window, [] {});
    result["analyse_complete_ms"] = millisecondsOf(timer);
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
    result["longest_stall_ms"] = std::exchange(longestStall, 0);
    timeFirstAnalysis(window, result);
    result["longest_stall_in_analyse_ms"] = longestStall;
    result["analyse_9000_samples_10_models"] = timeAnalysis();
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
