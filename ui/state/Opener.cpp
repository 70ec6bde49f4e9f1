#include "ui/state/Opener.h"

#include "dataset/OpenDataset.h"
#include "dataset/SolarBenchmark.h"
#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "dataset/import/RawFiles.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "formats/TorchFile.h"
#include "inference/AuthorsCheckpoint.h"
#include "inference/ModelLibrary.h"
#include "training/RunFolder.h"
#include "ui/Wording.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

namespace solarflow {
namespace {

namespace fs = std::filesystem;

// Weather that no shipped model has seen.
constexpr size_t demoSamples = 72;
constexpr uint64_t demoSeed = 2018;

fs::path cacheFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).filesystemPath();
}

} // namespace

Opener::Opener(Selection& selection, QObject* parent) : QObject(parent), m_selection(selection)
{
    connect(&m_task, &BackgroundTask::failed, this, &Opener::failed);
}

void Opener::open(const QStringList& paths)
{
    std::vector<fs::path> all;
    for (const QString& path : paths)
        all.push_back(QFileInfo(path).filesystemFilePath());
    m_task.start([this, all](const Request& request) {
        offerShippedModels(request);
        const fs::path& path = all.front();
        const auto openData = [&](const fs::path& data) {
            deliver(openDataset(lastingReference(data)), 0, {}, request);
        };
        if (SimulatedSkies::isName(path) || StoredDataset::existsAt(path))
            openData(path);
        else if (path.extension() == ".safetensors" || RunFolder(path).exists())
            openModelAt(path, request);
        else if (path.extension() == ".pt" || path.extension() == ".pth")
            convertAndOpen(path, request);
        else if (fs::is_regular_file(path) &&
                 StoredDataset::existsAt(fs::absolute(path).parent_path()))
            openData(fs::absolute(path).parent_path());
        else
            importAndOpen(all, request);
    });
}

void Opener::openDemo()
{
    m_task.start([this](const Request& request) {
        offerShippedModels(request);
        deliver(std::make_shared<SimulatedSkies>(demoSamples, demoSeed), 0, {}, request);
    });
}

void Opener::cancel()
{
    m_task.cancel();
    emit ended({});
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

void Opener::importAndOpen(const std::vector<fs::path>& paths, const Request& request)
{
    QElapsedTimer sinceReport;
    sinceReport.start();
    const Progress progress = [&](const Text& activity, size_t done, size_t total) {
        request.check();
        if (sinceReport.elapsed() < 100)
            return;
        sinceReport.restart();
        request.post([=, this] {
            emit progressed(translated(activity), total > 0 ? int(100 * done / total) : -1);
        });
    };
    const fs::path folder =
        cacheFolder() / "imports" / std::to_string(RawFiles::find(paths, progress).fingerprint());

    QStringList notice;
    if (!StoredDataset::existsAt(folder)) {
        const ImportReport report = importFiles(paths, {folder, true}, {}, progress);
        notice << tr("Imported %n scene(s) into %1.", nullptr, int(report.samples))
                      .arg(QString::fromStdString(folder));
        if (!report.omissions().empty())
            notice << tr("Left out:");
        for (const Text& omission : report.omissions())
            notice << translated(omission);
    }
    deliver(std::make_shared<StoredDataset>(folder), 0, notice.join(' '), request);
}

void Opener::deliver(const std::shared_ptr<const SampleSource>& data, size_t scene,
                     const QString& notice, const Request& request)
{
    request.post([=, this] {
        emit ended(notice);
        m_selection.setData(data, scene);
    });
}

} // namespace solarflow
