#pragma once

#include "field/Field.h"
#include "formats/Json.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    QCOMPARE_LE(std::abs(double(actual) - double(expected)), tolerance)
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
#define REQUIRE_REAL_DATA()                                                                        \
    if (realData().empty())                                                                        \
    QSKIP("SOLARFLOW_REAL_DATA is not set")

namespace solarflow {

namespace fs = std::filesystem;

/// A folder that goes away with the test.
class Scratch
{
public:
    fs::path operator/(const fs::path& name) const { return m_folder.path().toStdString() / name; }
    fs::path path() const { return m_folder.path().toStdString(); }
    /// Its names, hidden ones too, sorted.
    QStringList entries() const;

private:
    QTemporaryDir m_folder;
};

inline QString text(const fs::path& path)
{
    return QString::fromStdString(path);
}

fs::path sourceFolder();
/// The folder of outside files that SOLARFLOW_REAL_DATA names, or nothing.
fs::path realData();

/// An array of tests/data, with its last two dimensions as rows and columns.
Field oracleField(const std::string& name);
/// A float32 or uint8 array in NumPy's format, in the same way.
Field npyField(const std::string& file);
Json oracle();

/// The text of the Error that `work` throws, or "no error".
QString errorOf(const std::function<void()>& work);

/// Infinite if the fields differ in size or in where they are missing.
double largestDifference(const Field& a, const Field& b);
/// Uniform in [0, 1000).
Field randomField(int rows, int columns, Random& random);

std::string contentOf(const fs::path& path);
void cutInHalf(const fs::path& path);

/// Each member is a path and its content.
void writeZip(const fs::path& zip, const std::map<std::string, std::string>& members);

struct Outcome
{
    int status;
    QString output;
    QString errors;
};

/// Where the build puts "solarflow" or "solarflow-studio".
QString programPath(const QString& name);
Outcome runProgram(const QString& name, const QStringList& arguments, const fs::path& folder);

} // namespace solarflow
