#include "formats/Csv.h"
#include "formats/Files.h"
#include "formats/Safetensors.h"
#include "formats/SettingsFile.h"
#include "formats/StagedFolder.h"
#include "support/Support.h"

using namespace solarflow;

namespace {

void writeOutput(const Destination& destination, const std::string& name)
{
    StagedFolder folder(destination, R"(\w\.out)");
    writeFile(folder.path() / name, "content");
    folder.commit();
}

} // namespace

class FormatsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsTablesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("clean") << QByteArray("name,lat\nbon,40.05\nfpk,-48.31\n");
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBFname,lat\r\nbon,40.05\r\nfpk,-48.31");
        QTest::newRow("old Mac") << QByteArray("name,lat\rbon,40.05\rfpk,-48.31\r");
        QTest::newRow("decimal commas") << QByteArray("Name;LAT\nbon;40,05\nfpk;-48,31\n");
        QTest::newRow("quoted") << QByteArray(
            "\"name\",\"lat\"\n\"bon\",\"40,05\"\n fpk , -48.31\n");
        QTest::newRow("tabs and order")
            << QByteArray("lat\tnote\tname\n40.05\ta,b\tbon\n-48.31\t\tfpk\n");
        QTest::newRow("title and blanks")
            << QByteArray("Sites, 2018\n\nname,lat,\n,,\nbon,40.05,\n\nfpk,-48.31\nSource: me\n");
    }

    void readsTablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        const Scratch scratch;
        writeFile(scratch / "t.csv", content.toStdString());
        const CsvTable table(scratch / "t.csv", {"name", "lat"});
        QCOMPARE(table.rowCount(), 2);
        QCOMPARE(table.text(1, "name"), "fpk");
        QCOMPARE(table.number(0, "lat", -90, 90), 40.05);
        QCOMPARE(table.number(1, "lat", -90, 90), -48.31);
    }

    void namesTheLineOfABadCell()
    {
        const Scratch scratch;
        const auto read = [&](const char* content) {
            writeFile(scratch / "t.csv", content);
            return errorOf(
                [&] { CsvTable(scratch / "t.csv", {"name", "lat"}).number(0, "lat", -90, 90); });
        };
        VERIFY_CONTAINS(read("name,lat\n\nbon,north\n"), "t.csv, line 3");
        VERIFY_CONTAINS(read("name,lat\nbon,40,05\n"), "3 cells under 2 headings");
        VERIFY_CONTAINS(read("name,lat,lon\nbon,4"), "cut off");
        VERIFY_CONTAINS(read("name,lon\nbon,4\n"), "no column named lat");
    }

    void keepsTextAsTextInCsv()
    {
        QCOMPARE(csvText("=1+1"), "'=1+1");
        QCOMPARE(csvText("a \"b\", c"), R"("a ""b"", c")");
        QCOMPARE(csvNumber(NAN), "");
    }

    void readsSettingsFiles()
    {
        const Scratch scratch;
        writeFile(scratch / "s.toml", "\xEF\xBB\xBF# note\r\nSteps = 1_000\r\nlearning-rate = "
                                      "2e-5\r\nwidths = [8, 16]\r\nupdate = 'literal'");
        const SettingValues expected{{"steps", "1000"},
                                     {"learning_rate", "2e-05"},
                                     {"widths", "8,16"},
                                     {"update", "literal"}};
        QCOMPARE(readSettingsFile(scratch / "s.toml"), expected);
        writeFile(scratch / "s.toml", "steps = 1\nrate = 0,5\n");
        VERIFY_CONTAINS(errorOf([&] { readSettingsFile(scratch / "s.toml"); }), "s.toml, line 2");
    }

    void safetensorsRoundTripAndEveryCutIsRefused()
    {
        const Scratch scratch;
        const fs::path path = scratch / "w.safetensors";
        const std::array values{1.F, -2.F, 3.5F, 4.F, 5.F, 6.F};
        writeSafetensors(path, {{"a", {{2, 3}, values}}, {"b", {{}, std::span(values).last(1)}}},
                         {{"key", "text"}});
        const Safetensors file(path);
        QCOMPARE(file.metadata().at("key"), "text");
        QCOMPARE(file.arrays().at("a").shape, (std::vector<int64_t>{2, 3}));
        QVERIFY(std::ranges::equal(file.arrays().at("a").values, values));
        QCOMPARE(file.arrays().at("b").values[0], 6.F);
        for (size_t size = fs::file_size(path); size-- > 0;) {
            fs::resize_file(path, size);
            VERIFY_CONTAINS(errorOf([&] { Safetensors{path}; }), "w.safetensors");
        }
    }

    void uncommittedOutputLeavesNothing()
    {
        const Scratch scratch;
        writeFile(StagedFolder({scratch / "new/parent/out"}, ".*").path() / "a.out", "content");
        QCOMPARE(scratch.entries(), QStringList());
        writeOutput({scratch / "new/parent/out/"}, "a.out");
        QCOMPARE(contentOf(scratch / "new/parent/out/a.out"), "content");
    }

    void overwritesOnlyOnRequestAndOnlyItsOwn()
    {
        const Scratch scratch;
        writeOutput({scratch.path()}, "a.out");
        VERIFY_CONTAINS(errorOf([&] { writeOutput({scratch.path()}, "b.out"); }), "--overwrite");
        writeOutput({scratch.path(), true}, "b.out");
        QCOMPARE(scratch.entries(), QStringList{"b.out"});

        writeFile(scratch / "thesis.tex", "precious");
        VERIFY_CONTAINS(errorOf([&] { writeOutput({scratch.path(), true}, "c.out"); }),
                        "thesis.tex");
        QCOMPARE(scratch.entries(), (QStringList{"b.out", "thesis.tex"}));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "FormatsTest.moc"
