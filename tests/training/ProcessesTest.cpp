#include "inference/ModelLibrary.h"
#include "support/Tensors.h"
#include "training/RunStatus.h"
#include "training/SlurmScript.h"
#include "training/Team.h"

#include "dataset/DatasetWriter.h"
#include "formats/Files.h"
#include "support/TinyData.h"

#include <QProcess>

#include <csignal>
#include <thread>

using namespace solarflow;

namespace {

using Kind = RunEvent::Kind;
using State = RunStatus::State;

/// The real program, training on tiny data in a folder of its own.
class Bench
{
public:
    Bench()
    {
        // With gaps in the reference, the parts of a batch differ in their counts of valid cells.
        TinyData data;
        for (size_t i = 0; i < data.stored.size(); ++i)
            std::ranges::fill(data.stored[i].reference->values().first(i % 4 * 120), missing);
        storeDataset(data, {scratch / "data"}, ignoreProgress);
    }

    /// A new run's arguments.
    static QStringList newRun(const QString& name, const QString& more)
    {
        QStringList arguments{"train", "data", "--out", name};
        for (const auto& [key, value] : tinySettings())
            arguments << "--set" << QString("%1=%2").arg(key.c_str(), value.c_str());
        for (const QString& assignment : more.split(' '))
            arguments << "--set" << assignment;
        return arguments;
    }

    /// `launcher` goes before the program.
    std::unique_ptr<QProcess> start(const QStringList& arguments,
                                    const QStringList& launcher = {}) const
    {
        auto process = std::make_unique<QProcess>();
        process->setWorkingDirectory(text(scratch.path()));
        const QStringList words = launcher + QStringList{programPath("solarflow")} + arguments;
        process->start(words.first(), words.mid(1));
        return process;
    }

    /// Empty on success.
    QString failureOf(const QStringList& arguments, const QStringList& launcher = {}) const
    {
        return failureOf(*start(arguments, launcher));
    }

    static QString failureOf(QProcess& process)
    {
        process.waitForFinished(-1);
        const bool isFine = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return isFine ? "" : "failed: " + process.readAllStandardError();
    }

    RunFolder run(const char* name) const { return RunFolder(scratch / name); }

    int stepOf(const char* name) const
    {
        const std::vector<RunEvent> events = readLog(run(name).logFile());
        return events.empty() ? 0 : events.back().step;
    }

    Tensor weightsOf(const char* name) const
    {
        return at::flatten_dense_tensors(
                   openModel(run(name).path(), Device()).method().parameters())
            .detach();
    }

    Scratch scratch;
};

QStringList twoRanks()
{
    return {text(Team::launcher()),
            "-n",
            "2",
            "--oversubscribe",
            "--allow-run-as-root",
            "--mca",
            "pml",
            "ob1",
            "--mca",
            "btl",
            "self,sm"};
}

/// Polls without sleeping, to catch moments that last a millisecond.
bool spinUntil(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer deadline(120'000); !deadline.hasExpired(); std::this_thread::yield())
        if (condition())
            return true;
    return false;
}

} // namespace

class ProcessesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void survivesBeingKilledAtRandomAndDuringSaves()
    {
        const Bench bench;
        const QString settings = "steps=150 checkpoint_every=2 widths=32,64";
        QCOMPARE(bench.failureOf(Bench::newRun("whole", settings)), "");

        const auto isSaving = [&] {
            return std::ranges::any_of(
                fs::directory_iterator(bench.run("killed").path()),
                [](const fs::path& file) { return file.extension() == ".partial"; });
        };
        Random random(1);
        int killsDuringSaves = 0;
        for (int kill = 0; kill < 10; ++kill) {
            const int target = bench.stepOf("killed") + 1 + int(random.below(8));
            const auto process =
                bench.start(kill == 0 ? Bench::newRun("killed", settings)
                                      : QStringList{"train", "--resume", "killed"});
            QVERIFY(spinUntil([&] { return bench.stepOf("killed") >= target; }));
            if (kill % 2 == 0)
                QVERIFY(spinUntil(isSaving));
            else
                std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
            process->kill();
            process->waitForFinished();
            killsDuringSaves += isSaving();
            QCOMPARE(RunStatus::read(bench.run("killed")).state, State::Interrupted);
        }
        qInfo("%d of 10 kills left a half-written file", killsDuringSaves);
        QCOMPARE(bench.failureOf({"train", "--resume", "killed"}), "");
        QVERIFY(contentOf(bench.run("killed").modelFile()) ==
                contentOf(bench.run("whole").modelFile()));
        QVERIFY(!isSaving());
    }

    void sigtermSavesAndASecondWriterIsRefused()
    {
        const Bench bench;
        const auto process =
            bench.start(Bench::newRun("run", "steps=100000 checkpoint_every=100000"));
        QVERIFY(spinUntil([&] { return bench.stepOf("run") > 0; }));
        VERIFY_CONTAINS(bench.failureOf({"train", "--resume", "run"}),
                        "Another process is training run");

        const auto queued = bench.start(Bench::newRun("next", "steps=3") << "--after" << "run");
        QVERIFY(spinUntil([&] {
            return bench.run("next").exists() &&
                   RunStatus::read(bench.run("next")).state == State::Queued;
        }));
        process->terminate();
        QCOMPARE(Bench::failureOf(*process), "");
        QCOMPARE(RunStatus::read(bench.run("run")).state, State::Stopped);
        QCOMPARE(bench.run("run").checkpoints().rbegin()->first, bench.stepOf("run"));
        QCOMPARE(Bench::failureOf(*queued), "");
        QCOMPARE(RunStatus::read(bench.run("next")).state, State::Finished);
    }

    void aFailedWriteOrAllocationEndsTheRunWithItsCause()
    {
        const Bench bench;
        const QString settings = "steps=100000 widths=32,64";
        const auto process = bench.start(Bench::newRun("run", settings));
        QVERIFY(spinUntil([&] { return bench.stepOf("run") > 0; }));
        bench.run("run").askToStop();
        QCOMPARE(Bench::failureOf(*process), "");
        const auto checkpoints = bench.run("run").checkpoints();

        // A limit on file size fails a write part-way, as a full disk does.
        const QStringList smallDisk{"bash", "-c", R"(ulimit -f 200; exec "$@")", "bash"};
        VERIFY_CONTAINS(bench.failureOf({"train", "--resume", "run"}, smallDisk),
                        ".safetensors: File too large");
        QCOMPARE(RunStatus::read(bench.run("run")).state, State::Failed);
        QCOMPARE(bench.run("run").checkpoints(), checkpoints);

        const QStringList smallMemory{"bash", "-c", R"(ulimit -d 2000000; exec "$@")", "bash"};
        VERIFY_CONTAINS(bench.failureOf(Bench::newRun("big", "batch=4096 crop=0 widths=256")
                                            << "--device" << "cpu",
                                        smallMemory),
                        "Out of memory");
        VERIFY_CONTAINS(RunStatus::read(bench.run("big")).latest(Kind::Failure)->message.c_str(),
                        "Out of memory");
        QCOMPARE(bench.run("big").checkpoints().size(), 1);
    }

    void twoRanksMatchOneProcess_data()
    {
        QTest::addColumn<QString>("method");
        QTest::newRow("joint") << "solarflowrefiner";
        QTest::newRow("its own generator, and cached bases") << "flowrefiner-pde";
    }

    void twoRanksMatchOneProcess()
    {
        QFETCH(QString, method);
        const Bench bench;
        const QString settings =
            "batch=3 steps=12 encoder_share=0.3 learning_rate=0.001 method=" + method;
        QCOMPARE(bench.failureOf(Bench::newRun("one", settings)), "");
        QCOMPARE(bench.failureOf(Bench::newRun("two", settings), twoRanks()), "");
        const RunStatus one = RunStatus::read(bench.run("one"));
        const RunStatus two = RunStatus::read(bench.run("two"));
        VERIFY_CONTAINS(two.latest(Kind::Start)->message.c_str(), "2 processes");
        QCOMPARE(two.events.size(), one.events.size());
        VERIFY_NEAR(two.latest(Kind::Loss)->values[0], one.latest(Kind::Loss)->values[0], 1e-5);
        VERIFY_NEAR(*two.bestMae(), *one.bestMae(), 1e-3);
        qInfo("Weights differ by at most %g",
              largestDifference(bench.weightsOf("two"), bench.weightsOf("one")));
        QCOMPARE_LE(largestDifference(bench.weightsOf("two"), bench.weightsOf("one")), 1e-5);
    }

    void ranksStopTogetherAndResume()
    {
        const Bench bench;
        QCOMPARE(bench.failureOf(Bench::newRun("whole", "steps=300"), twoRanks()), "");
        const auto process = bench.start(Bench::newRun("stopped", "steps=300"), twoRanks());
        QVERIFY(spinUntil([&] { return bench.stepOf("stopped") > 0; }));
        ::kill(pid_t(process->processId()), SIGUSR1);
        QCOMPARE(Bench::failureOf(*process), "");
        QCOMPARE(RunStatus::read(bench.run("stopped")).state, State::Stopped);
        QCOMPARE(bench.failureOf({"train", "--resume", "stopped"}, twoRanks()), "");
        QVERIFY(at::equal(bench.weightsOf("stopped"), bench.weightsOf("whole")));
        QCOMPARE(bench.failureOf(Bench::newRun("odd", "batch=1"), twoRanks())
                     .count("cannot be shared among 2"),
                 1);
    }

    void theSlurmScriptRunsAndResumesAndKeepsTextAsText()
    {
        const Bench bench;
        const char* name = "it's $(touch pwned) \"run\"";
        SlurmJob job{tinyPlan({{"steps", "3"}}),
                     {},
                     bench.scratch / name,
                     programPath("solarflow").toStdString(),
                     0};
        job.plan.dataset = bench.scratch / "data";
        writeFile(bench.scratch / "train.sbatch", slurmScript(job));
        for (int submission = 0; submission < 2; ++submission)
            QCOMPARE(bench.failureOf({}, {"bash", "train.sbatch"}), "");
        QCOMPARE(bench.run(name).readPlan().settings.values(), job.plan.settings.values());
        QCOMPARE(bench.scratch.entries(), (QStringList{"data", name, "train.sbatch"}));
        job.gpus = 4;
        VERIFY_CONTAINS(slurmScript(job).c_str(),
                        "#SBATCH --ntasks-per-node=4\n#SBATCH --gres=gpu:4\n");
    }
};

QTEST_GUILESS_MAIN(ProcessesTest)
#include "ProcessesTest.moc"
