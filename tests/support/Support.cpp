#include "support/Support.h"

#include "field/Error.h"
#include "formats/Files.h"
#include "formats/Npy.h"

#include <QProcess>

#include <archive.h>
#include <archive_entry.h>

namespace solarflow {

namespace {

/// No test, or program that it starts, sees or changes the user's cache.
void useOwnCache()
{
    static const Scratch cache;
    qputenv("XDG_CACHE_HOME", cache.path().c_str());
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(useOwnCache)

QStringList Scratch::entries() const
{
    return QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

fs::path sourceFolder()
{
    return SOLARFLOW_SOURCE_DIR;
}

fs::path realData()
{
    return qEnvironmentVariable("SOLARFLOW_REAL_DATA").toStdString();
}

Field oracleField(const std::string& name)
{
    return npyField(contentOf(sourceFolder() / "tests/data" / (name + ".npy")));
}

Field npyField(const std::string& file)
{
    const NpyArray array(file, "the array");
    const auto rows = int(array.shape().at(array.shape().size() - 2));
    const auto columns = int(array.shape().back());
    Field field(rows, columns, 0, int(array.size() / rows / columns));
    array.copy(0, field.values());
    return field;
}

Json oracle()
{
    return Json::parse(contentOf(sourceFolder() / "tests/data/expected.json"));
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

double largestDifference(const Field& a, const Field& b)
{
    if (a.rows() != b.rows() || a.size() != b.size())
        return INFINITY;
    double largest = 0;
    for (size_t i = 0; i < a.size(); ++i) {
        if (isValid(a[i]) != isValid(b[i]))
            return INFINITY;
        largest = std::fmax(largest, std::abs(a[i] - b[i]));
    }
    return largest;
}

Field randomField(int rows, int columns, Random& random)
{
    Field field(rows, columns);
    for (float& value : field.values())
        value = random.uniform(0, 1000);
    return field;
}

std::string contentOf(const fs::path& path)
{
    return readFile(path, 1U << 30U);
}

void cutInHalf(const fs::path& path)
{
    fs::resize_file(path, fs::file_size(path) / 2 + 3);
}

void writeZip(const fs::path& zip, const std::map<std::string, std::string>& members)
{
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_open_filename(writer, zip.c_str());
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(content));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
}

QString programPath(const QString& name)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

Outcome runProgram(const QString& name, const QStringList& arguments, const fs::path& folder)
{
    QProcess process;
    process.setWorkingDirectory(text(folder));
    process.start(programPath(name), arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace solarflow
