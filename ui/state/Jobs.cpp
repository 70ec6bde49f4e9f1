#include "ui/state/Jobs.h"

#include "dataset/OpenDataset.h"
#include "formats/Files.h"
#include "formats/Json.h"
#include "inference/ModelLibrary.h"
#include "training/Study.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>

#include <sys/resource.h>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

constexpr int listVersion = 1;
constexpr size_t maxTextBytes = 16U << 20U;

fs::path listFile()
{
    return fs::path(
               QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString()) /
           "runs.json";
}

std::vector<std::string> knownRuns()
{
    if (!fs::exists(listFile()))
        return {};
    try {
        const Json json = Json::parse(readFile(listFile(), maxTextBytes));
        requireVersion(listFile(), json.at("format_version"), listVersion);
        return json.at("runs");
    } catch (const Json::exception&) {
        throw Error(
            Text::tr("%1 is damaged. Delete it, and follow your runs again.").arg(listFile()));
    }
}

void setKnown(const RunFolder& folder, bool isKnown)
{
    std::vector<std::string> runs = knownRuns();
    std::erase(runs, folder.path().string());
    if (isKnown)
        runs.insert(runs.begin(), folder.path());
    fs::create_directories(listFile().parent_path());
    writeFile(listFile(), jsonText({{"format_version", listVersion}, {"runs", runs}}));
}

/// Starts the program apart from the window, behind the runs that are active on this machine.
void detach(QStringList arguments, const QString& device, const fs::path& errorFile)
{
    arguments << "--device" << device;
    for (const std::string& path : knownRuns())
        if (const RunFolder other(path); other.isActive() && other.wasLockedHere())
            arguments << "--after" << QString::fromStdString(path);
    QProcess process;
    process.setProgram(Jobs::program());
    process.setArguments(arguments);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QString::fromStdString(errorFile));
    // It yields the processor to the window.
    process.setChildProcessModifier([] { setpriority(PRIO_PROCESS, 0, 10); });
    if (!process.startDetached())
        throw Error(Text::tr("Cannot start %1. Build or install SolarFlow again.")
                        .arg(Jobs::program().toStdString()));
}

/// What the program said when it failed.
Error failureIn(const fs::path& errorFile)
{
    return Error(Text::verbatim(QString::fromStdString(readFile(errorFile, maxTextBytes))
                                    .section(": ", 1)
                                    .trimmed()
                                    .toStdString()));
}

/// Returns once the process has the run in hand, so that the next one queues behind it.
void launch(const RunFolder& folder, const QString& device)
{
    if (folder.isActive())
        return;
    std::error_code absent;
    const auto logSize = [&] { return fs::file_size(folder.logFile(), absent); };
    const auto sizeBefore = logSize();
    detach({"train", "--resume", QString::fromStdString(folder.path())}, device,
           folder.errorFile());
    for (const QDeadlineTimer deadline(30'000); !deadline.hasExpired() && logSize() == sizeBefore;
         QThread::msleep(20))
        if (fs::file_size(folder.errorFile()) > 0 && !folder.isActive() && logSize() == sizeBefore)
            throw failureIn(folder.errorFile());
}

} // namespace

Jobs::Jobs(QObject* parent) : QObject(parent)
{
    connect(&m_task, &BackgroundTask::failed, this, &Jobs::failed);
    connect(&m_task, &BackgroundTask::finished, this, &Jobs::runNext);
    m_poll.callOnTimeout([this] {
        if (!m_task.isBusy())
            enqueue([] {});
    });
    m_poll.start(500);
    enqueue([] {});
}

QString Jobs::program()
{
    return QCoreApplication::applicationDirPath() + "/solarflow";
}

void Jobs::start(const RunPlan& plan, const std::string& from, const RunFolder& folder,
                 const QString& device)
{
    const auto command = [=] {
        if (fs::exists(folder.path()) && !fs::is_empty(folder.path()))
            throw Error(Text::tr("%1 already exists. Choose another folder.").arg(folder.path()));
        const std::optional<Model> model =
            from.empty() ? std::nullopt : std::optional(openModel(from, Device()));
        createRun(plan, *openDataset(plan.dataset), model ? &*model : nullptr, {folder.path()});
        setKnown(folder, true);
        launch(folder, device);
    };
    enqueue(command, QString::fromStdString(folder.path()));
}

void Jobs::startStudy(const std::string& study, Preset preset, const std::string& data,
                      const fs::path& folder, const QString& device)
{
    enqueue([=, this] {
        const std::vector<Study::Run> runs = Study::read(study, preset).runs;
        fs::create_directories(folder);
        m_studyErrors = folder / "stderr.log";
        detach({"study", QString::fromStdString(study), "--out", QString::fromStdString(folder),
                "--data", QString::fromStdString(data), "--preset",
                preset == Preset::Paper ? "paper" : "compact"},
               device, m_studyErrors);
        for (const Study::Run& run : runs)
            setKnown(Study::folderOf(run, folder), true);
    });
}

void Jobs::resume(const RunFolder& folder, const QString& device)
{
    enqueue([=] { launch(folder, device); });
}

void Jobs::stop(const RunFolder& folder)
{
    enqueue([=] { folder.askToStop(); });
}

void Jobs::discard(const RunFolder& folder)
{
    enqueue([=] {
        folder.discard();
        setKnown(folder, false);
    });
}

void Jobs::follow(const RunFolder& folder)
{
    const auto command = [=] {
        folder.readPlan();
        setKnown(folder, true);
    };
    enqueue(command, QString::fromStdString(folder.path()));
}

void Jobs::enqueue(std::function<void()> command, const QString& addedPath)
{
    m_commands.emplace_back(std::move(command), addedPath);
    if (!m_task.isBusy())
        runNext();
}

void Jobs::runNext()
{
    if (m_commands.empty())
        return;
    m_task.start([this, next = m_commands.front()](const BackgroundTask::Request& request) {
        next.first();
        request.post([this, runs = readAll(), path = next.second] {
            if (std::exchange(m_runs, runs) != runs)
                emit changed();
            if (!path.isEmpty())
                emit added(path);
        });
    });
    m_commands.pop_front();
}

RunStatuses Jobs::readAll()
{
    if (fs::exists(m_studyErrors) && !fs::is_empty(m_studyErrors))
        throw failureIn(std::exchange(m_studyErrors, {}));
    RunStatuses runs;
    for (const std::string& path : knownRuns()) {
        // One that is away, as on a cluster's unmounted disk, is listed again when it is back.
        const RunFolder folder(path);
        if (!folder.exists())
            continue;
        Seen& seen = m_seen[path];
        // The stamp goes first, so that a run which cannot be read is reported once.
        if (const uint64_t stamp = RunStatus::stampOf(folder);
            std::exchange(seen.stamp, stamp) != stamp)
            seen.status = std::make_shared<RunStatus>(RunStatus::read(folder));
        if (seen.status)
            runs.push_back(seen.status);
    }
    return runs;
}

} // namespace solarflow
