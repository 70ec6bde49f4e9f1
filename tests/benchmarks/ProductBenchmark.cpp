// Times the commands and the window, and prints JSON. Usage: ProductBenchmark
// [commands|window|lists] [DATASET]; the default is all three, and the demo.

#include "dataset/DatasetWriter.h"
#include "dataset/SolarBenchmark.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "evaluation/Scores.h"
#include "inference/Device.h"
#include "support/RawFixture.h"
#include "support/Window.h"

#include "ui/analyse/AnalysisTabs.h"
#include "ui/explore/SceneBrowser.h"
#include "ui/maps/StationMap.h"
#include "ui/state/SceneRunner.h"

#include <QElapsedTimer>
#include <QListView>
#include <QProcess>
#include <QScrollBar>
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

/// One simulated scene, repeated or cut to another size.
class Resized : public SampleSource
{
public:
    Resized(int rows, int columns) : m_sample(m_skies.load(0)), m_about(m_skies.description())
    {
        const auto repeat = [](Field& field, const Grid& grid) {
            Field larger(grid);
            for (int row = 0; row < grid.rows(); ++row)
                for (int column = 0; column < grid.columns(); ++column)
                    larger(row, column) = field(row % field.rows(), column % field.columns());
            field = larger;
        };
        Site& site = m_sample.site;
        site.grid = {{60, -0.05, rows}, {-120, 0.05, columns}};
        site.coarseGrid = {{60.25, -0.25, rows / 5 + 3}, {-120.25, 0.25, columns / 5 + 3}};
        m_about.sites = {site};
        repeat(m_sample.coarse, site.coarseGrid);
        repeat(m_sample.baseline, site.grid);
        repeat(*m_sample.reference, site.grid);
        for (auto& [channel, field] : m_sample.conditions)
            repeat(field, channel.coarse ? site.coarseGrid : site.grid);
    }

    std::string name() const override { return "resized"; }
    const DataDescription& description() const override { return m_about; }
    const std::vector<SampleInfo>& samples() const override { return m_skies.samples(); }
    Sample load(size_t /*index*/) const override { return m_sample; }

private:
    SimulatedSkies m_skies{1, 9};
    Sample m_sample;
    DataDescription m_about;
};

/// Whole runs of the real program, start-up included.
Json timeCommands()
{
    const Scratch scratch;
    RawFixture().write(scratch / "raw");
    storeDataset(Resized(97, 211), {scratch / "odd"}, ignoreProgress);
    storeDataset(Resized(1200, 1200), {scratch / "large"}, ignoreProgress);
    Json times;
    for (const QString command :
         {"--version", "import raw --out imported", "simulate --out many --samples 1000 --seed 9",
          "train many --out run --steps 100", "predict many --out a", "predict odd --out b",
          "predict large --out c", "predict odd --out d --members 32",
          "evaluate many --out e --split all --no-figures", "evaluate many --out f --split all",
          "evaluate large --out g"}) {
        QElapsedTimer timer;
        timer.start();
        const Outcome outcome = runProgram("solarflow", command.split(' '), scratch.path());
        if (outcome.status != 0)
            qFatal("%s", qPrintable(outcome.errors));
        times[command.toStdString()] = {{"ms", millisecondsOf(timer)},
                                        {"said", outcome.output.section('\n', 0, 0).toStdString()}};
    }
    for (const char* name : {"odd", "large"}) {
        QElapsedTimer timer;
        timer.start();
        runProgram("solarflow-studio", {name, "--screenshot", name + QString(".png")},
                   scratch.path());
        times[std::string("window on ") + name] = {{"ms", millisecondsOf(timer)}};
    }

    const Sample sample = SimulatedSkies(72, 9).load(50);
    const Estimates estimates{Trajectory(9, {{}, sample.baseline})};
    std::vector<double> scoring(50);
    for (double& time : scoring) {
        QElapsedTimer timer;
        timer.start();
        SceneFacts::of(sample);
        Score::of(estimates, *sample.reference, 1000);
        time = millisecondsOf(timer);
    }
    times["scores of one sample"] = summary(scoring);
    return times;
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

/// Until the maps of its result have been painted.
double timeChange(TestWindow& window, const std::function<void()>& change)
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
    QTimer::singleShot(0, &window, change);
    loop.exec();
    QApplication::sendPostedEvents();
    const double milliseconds = millisecondsOf(timer);
    QTimer::singleShot(200, &loop, &QEventLoop::quit);
    loop.exec();
    return milliseconds;
}

double timeKey(TestWindow& window, Qt::Key key)
{
    return timeChange(window, [&] {
        QTest::sendKeyEvent(QTest::Click, window.windowHandle(), key, QString(), {});
    });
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
        if (!views.tabs().isTabVisible(tab))
            continue;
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

Json timeWindow(const QStringList& paths)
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
    const size_t count = window.selection().data()->samples().size();
    std::vector<double> next;
    std::vector<double> far;
    for (size_t i = 0; i < 10 && count > 70; ++i) {
        far.push_back(timeChange(window, [&] { window.selection().setScene(5 + 6 * i); }));
        next.push_back(timeKey(window, Qt::Key_PageDown));
    }
    if (!far.empty())
        result.update({{"new_scene", summary(far)}, {"next_scene", summary(next)}});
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

/// Opening a stored data set of many tiny samples, and paging through its list of scenes.
Json timeLongList(int count)
{
    using namespace std::chrono;
    const Scratch scratch;
    DataDescription about = solarDescription();
    about.channels.clear();
    DatasetWriter writer({scratch / "data"}, about);
    std::vector<Site> sites = paperSites();
    const Field field(4, 4, 100);
    for (Site& site : sites) {
        site.grid.latitude.count = site.grid.longitude.count = 4;
        site.coarseGrid = site.grid;
        for (int i = 0; i < count / std::ssize(sites); ++i)
            writer.add({site,
                        Interval::hourFrom(sys_days(2018y / 1 / 1) + hours(i)),
                        field,
                        field,
                        {},
                        field});
    }
    writer.finish();

    TestWindow window;
    Json times{{"open_ms", timeToPaint(window, [&] { window.open({text(scratch / "data")}); })}};
    auto* list =
        window.findChild<SceneBrowser*>()->findChild<QListView*>(Qt::FindDirectChildrenOnly);
    std::vector<double> pages(50);
    for (int i = 0; i < 50; ++i) {
        QElapsedTimer timer;
        timer.start();
        list->verticalScrollBar()->setValue(list->verticalScrollBar()->maximum() / 50 * (i + 1));
        QApplication::processEvents();
        pages[i] = millisecondsOf(timer);
    }
    times["scroll"] = summary(pages);
    return times;
}

} // namespace

int main(int argc, char** argv)
{
    prepareRuntime();
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        const QString part = QApplication::arguments().value(1);
        Json times;
        if (part.isEmpty() || part == "commands")
            times["commands"] = timeCommands();
        if (part.isEmpty() || part == "window")
            times["window"] = timeWindow(QApplication::arguments().mid(2));
        if (part.isEmpty() || part == "lists")
            for (const int count : {45'000, 450'000})
                times["lists"][std::to_string(count)] = timeLongList(count);
        std::cout << jsonText(times);
    } catch (const std::exception& failure) {
        qFatal("%s", failure.what());
    }
}
