#include "ui/state/Opener.h"

#include "dataset/OpenDataset.h"
#include "dataset/SolarBenchmark.h"
#include "dataset/StoredDataset.h"
#include "dataset/import/ImportPlan.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "evaluation/Scores.h"
#include "formats/TorchFile.h"
#include "inference/AuthorsCheckpoint.h"
#include "inference/ModelLibrary.h"
#include "training/RunFolder.h"
#include "ui/Wording.h"

#include <QDir>
#include <QStandardPaths>

#include <malloc.h>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

// Weather that no shipped model has seen.
constexpr size_t demoSamples = 72;
constexpr uint64_t demoSeed = 2018;

// An import within these takes a few seconds, and needs no asking.
constexpr double quickBytes = 64U << 20U;
constexpr double quickCells = 200 * 120 * 120;
constexpr size_t quickFields = 5000;

/// More would crowd the Compare page. Bicubic comes on top of them.
constexpr long mostCompared = 4;

bool isQuick(const Survey& survey, const ImportPlan& plan)
{
    double bytes = 0;
    for (const fs::path& path : survey.files.paths())
        bytes += double(fs::file_size(path));
    if (plan.stacks)
        return bytes <= quickBytes && plan.stacks->size() <= quickFields;
    double cells = 0;
    for (const Site& site : plan.description.sites)
        cells += double(site.grid.rows()) * site.grid.columns();
    const auto hours = std::chrono::floor<std::chrono::hours>(plan.period.end - plan.period.start);
    return bytes <= quickBytes && cells * double(hours.count()) <= quickCells;
}

fs::path cacheFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).filesystemPath();
}

} // namespace

std::vector<fs::path> pathsOf(const QStringList& paths)
{
    std::vector<fs::path> all;
    for (const QString& path : paths)
        all.push_back(QFileInfo(path).filesystemFilePath());
    return all;
}

Opener::Opener(Selection& selection, QObject* parent) : QObject(parent), m_selection(selection)
{
    connect(&m_task, &BackgroundTask::failed, this, &Opener::failed);
    connect(&m_task, &BackgroundTask::finished, this, &Opener::finished);
}

void Opener::open(const QStringList& paths)
{
    m_task.start([this, paths](const Request& request) {
        offerShippedModels(request);
        const fs::path path = pathsOf(paths).front();
        const auto openData = [&](const fs::path& data) {
            deliver(openDataset(lastingReference(data)), {}, request);
        };
        if (isSimulatedName(path) || StoredDataset::existsAt(path))
            openData(path);
        else if (path.extension() == ".safetensors" || RunFolder(path).exists())
            openModelAt(path, request);
        else if (path.extension() == ".pt" || path.extension() == ".pth")
            convertAndOpen(path, request);
        else if (fs::is_regular_file(path) &&
                 StoredDataset::existsAt(fs::absolute(path).parent_path()))
            openData(fs::absolute(path).parent_path());
        else
            openRawFiles(paths, request);
    });
}

void Opener::import(const std::shared_ptr<const Survey>& survey, const Destination& destination,
                    const ImportOptions& options)
{
    m_task.start([=, this](const Request& request) {
        offerShippedModels(request);
        importAndOpen(*survey, destination, options, request);
    });
}

void Opener::openDemo()
{
    m_task.start([this](const Request& request) {
        offerShippedModels(request);
        deliver(std::make_shared<SimulatedSkies>(demoSamples, demoSeed), {}, request);
    });
}

void Opener::openView(const View& view, const QStringList& models)
{
    m_task.start([=, this, open = m_selection.data(),
                  offered = m_selection.models()](const Request& request) {
        offerShippedModels(request);
        View wanted = view;
        QStringList failures;
        const auto succeeds = [&](const std::function<void()>& work) {
            try {
                work();
                return true;
            } catch (const Error& error) {
                request.check();
                failures << translated(error.text());
                return false;
            }
        };
        std::shared_ptr<const SampleSource> data;
        if (view.data.isEmpty() || (open && open->name() == view.data.toStdString()))
            data = open;
        else
            succeeds([&] { data = openDataset(view.data.toStdString()); });
        QHash<QString, QString> references;
        for (const QString& model :
             models + view.rivals.value_or(QStringList()) + QStringList{view.model})
            if (!model.isEmpty() && !references.contains(model)) {
                references[model] = model;
                succeeds([&] { references[model] = offerModel(model, offered, request); });
            }
        wanted.model = references.value(view.model);
        if (wanted.rivals)
            for (QString& rival : *wanted.rivals)
                rival = references[rival];

        if (data && view.options.contains("scene") &&
            !succeeds([&] { sceneNamed(*data, view.options["scene"]); }))
            wanted.options.remove("scene");
        if (data && view.options.contains("site") &&
            !succeeds([&] { siteNamed(*data, view.options["site"]); }))
            wanted.options.remove("site");
        if (data && data != open)
            deliver(data, {}, request);
        request.post([=, this] {
            if (data)
                m_selection.restore(wanted);
            emit ended({});
            if (!failures.isEmpty())
                emit failed(failures.join('\n'));
        });
    });
}

QString Opener::offerModel(const QString& reference, const std::vector<ModelChoice>& offered,
                           const Request& request)
{
    const std::vector<std::string> shipped = shippedModelNames();
    if (std::ranges::contains(shipped, reference.toLower().toStdString()))
        return reference.toLower();
    const std::string path = fs::absolute(reference.toStdString());
    if (!std::ranges::contains(offered, path, &ModelChoice::reference))
        request.post([=, this, name = openModel(reference.toStdString(), Device()).name()] {
            m_selection.addModel(QString::fromStdString(name), path);
        });
    return QString::fromStdString(path);
}

void Opener::cancel()
{
    m_task.cancel();
    emit ended({});
    emit finished();
}

void Opener::offerShippedModels(const Request& request)
{
    request.post([this, names = shippedModelNames()] {
        if (!m_selection.models().empty())
            return;
        for (const std::string& name : names)
            m_selection.addModel(QString::fromStdString(name), name);
        m_selection.setModel(0);
    });
}

void Opener::openModelAt(const fs::path& path, const Request& request)
{
    const std::string reference = fs::absolute(path);
    request.post([this, reference, name = openModel(reference, Device()).name()] {
        m_selection.setModel(m_selection.addModel(QString::fromStdString(name), reference));
        emit opened(QString::fromStdString(reference));
        emit ended({});
        if (!m_selection.data())
            openDemo();
    });
}

void Opener::convertAndOpen(const fs::path& path, const Request& request)
{
    request.post([=, this] {
        emit progressed(tr("Converting %1").arg(QString::fromStdString(path.filename())), -1);
    });
    const Model model = convertAuthorsCheckpoint(openTorchFile(path), solarDescription(), Device());
    const fs::path file = cacheFolder() / "converted" /
                          std::to_string(stableHash(fs::canonical(path).string())) /
                          (model.name() + ".safetensors");
    fs::create_directories(file.parent_path());
    model.save(file);
    openModelAt(file, request);
}

Progress Opener::progressOf(const Request& request)
{
    return request.percentage(std::bind_front(&Opener::progressed, this));
}

void Opener::openRawFiles(const QStringList& paths, const Request& request)
{
    const Progress progress = progressOf(request);
    const fs::path folder = cacheFolder() / "imports" /
                            std::to_string(RawFiles::find(pathsOf(paths), progress).fingerprint());
    // The user knows the files, and not their import in the cache.
    if (paths.size() == 1)
        request.post([=, this] { emit opened(QFileInfo(paths.first()).absoluteFilePath()); });
    if (StoredDataset::existsAt(folder)) {
        deliver(std::make_shared<StoredDataset>(folder), {}, request);
        return;
    }
    const auto survey = std::make_shared<const Survey>(Survey::of(pathsOf(paths), progress));
    const auto handOver = [&] {
        request.post([=, this] {
            emit ended({});
            emit surveyed(paths, survey);
        });
    };
    try {
        if (isQuick(*survey, ImportPlan::make(*survey, {}, progress)))
            importAndOpen(*survey, {folder, true}, {}, request);
        else
            handOver();
    } catch (const Error&) {
        if (!survey->files.paths().empty())
            handOver();
        throw;
    }
}

void Opener::importAndOpen(const Survey& survey, const Destination& destination,
                           const ImportOptions& options, const Request& request)
{
    const ImportReport report = importSurveyed(survey, destination, options, progressOf(request));
    deliver(std::make_shared<StoredDataset>(lastingReference(destination.path)),
            tr("Imported %n scene(s) into %1.", nullptr, int(report.samples))
                    .arg(QString::fromStdString(destination.path)) +
                " " + tr("The Data page shows what was read and left out."),
            request);
}

void Opener::deliver(const std::shared_ptr<const SampleSource>& data, const QString& notice,
                     const Request& request)
{
    // prepareRuntime() has each thread keep what it frees, which other data may never need again.
    malloc_trim(0);
    request.post([=, this, shipped = shippedModelNames(), fitting = shippedModelsFor(*data),
                  range = scoreRange(*data)] {
        const QString change =
            std::exchange(m_fitting, fitting) == fitting ? "" : chooseModels(shipped, fitting);
        emit ended((notice + " " + change).trimmed());
        m_selection.setData(data, 0, range);
        if (!isSimulatedName(data->name()) && !data->name().starts_with(cacheFolder().string()))
            emit opened(QString::fromStdString(data->name()));
    });
}

QString Opener::chooseModels(const std::vector<std::string>& shipped,
                             const std::vector<std::string>& fitting)
{
    const std::vector<ModelChoice> models = m_selection.models();
    const ModelChoice& chosen = models[m_selection.model()];
    QString said;
    for (int i = 0; i < std::ssize(models); ++i) {
        const std::string& name = models[i].reference;
        if (!std::ranges::contains(shipped, name))
            continue;
        const auto place = std::ranges::find(fitting, name);
        m_selection.setCompared(
            i, place != fitting.end() &&
                   (place - fitting.begin() < mostCompared || name == baselineModelName));
        if (place != fitting.begin() || !std::ranges::contains(shipped, chosen.reference))
            continue;
        m_selection.setModel(i);
        if (!std::ranges::contains(fitting, chosen.reference))
            said = tr("%1 needs other inputs, so %2 is selected.").arg(chosen.name, models[i].name);
    }
    return said;
}

} // namespace solarflow
