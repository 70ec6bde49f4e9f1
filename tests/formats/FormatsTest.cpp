#include "formats/Csv.h"
#include "formats/Files.h"
#include "formats/Npy.h"
#include "formats/Safetensors.h"
#include "formats/SettingsFile.h"
#include "formats/StagedFolder.h"
#include "formats/TimeText.h"
#include "support/GridFixture.h"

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

    void tellsThousandsFromDecimalsOrSaysThatItCannot()
    {
        const Scratch scratch;
        const auto first = [&](const char* rows) {
            writeFile(scratch / "t.csv", std::string("n;ghi\n") + rows);
            return CsvTable(scratch / "t.csv", {"n", "ghi"}).measurements("ghi", 0, 2500)[0];
        };
        QCOMPARE(first("1;1.023,5"), 1023.5F);
        QCOMPARE(first("1;1,023.5"), 1023.5F);
        QCOMPARE(first("1;1.023\n2;7,5"), 1023.F);
        QCOMPARE(first("1;1,023\n2;7,5"), 1.023F);
        QCOMPARE(first("1;923,125"), 923.125F);
        QVERIFY(!isValid(first("1;-9999,9")) && !isValid(first("1;NA")));
        VERIFY_CONTAINS(errorOf([&] { first("1;1,023\n2;7"); }), "line 2: '1,023' may mean");
    }

    void readsDatesAsPeopleWriteThem()
    {
        for (const char* written :
             {"2018-06-01T17:00:00Z", "2018-6-1 17:00", "2018/06/01 5:00 PM", "1.6.2018 17:00:00",
              "01-Jun-2018 17:00", "June 1, 2018 17:00", "Fri, 1 Jun 2018 19:00 +0200",
              "201806011700", "20180601T170000", "2018-06-01 11:30-05:30",
              "2018-06-01 16:59:59.999", "2018-06-01 17"})
            QCOMPARE(isoTime(parseTime(written).value_or(WrittenTime()).time) + written,
                     std::string("2018-06-01T17:00:00Z") + written);
        QCOMPARE(parseTime("2018-05-31 24:00")->time, parseTime("1 June 2018 12:00 AM")->time);
        QCOMPARE(parseTime("06/01/2018", DateOrder::MonthFirst)->time, GridFixture::day());
        for (const char* written : {"01/06/2018", "1.6.18", "2018-02-30", "43252.5",
                                    "2018-06-01 25:00", "2018-06-01 17:00 CET", ""})
            QVERIFY2(!parseTime(written), written);
        QCOMPARE(parseTimeUnits("days since 2018-6-1 0:0:0")->epoch, GridFixture::day());
        QVERIFY(!parseTimeUnits("months since 2018-06-01"));
    }

    void readsEveryTimeThatItWrites()
    {
        Random random(5);
        for (int i = 0; i < 1000; ++i) {
            const Time time = timeFromSeconds(int64_t(random.uniform(-2e9, 4e9)));
            QCOMPARE(parseTime(isoTime(time))->time, time);
        }
    }

    void refusesEveryCutOfAClassicNetcdfFile()
    {
        const Scratch scratch;
        GridFixture{.form = GridFixture::Form::Old, .grid = {{1, -1, 2}, {0, 1, 2}}}.writeNetcdf(
            scratch / "fixed.nc");
        // These two have a record dimension.
        for (const char* name : {"classic.nc", "wide.nc"})
            fs::copy(sourceFolder() / "tests/fuzz/seeds/netcdf" / name, scratch / name);
        for (const char* name : {"fixed.nc", "classic.nc", "wide.nc"}) {
            const auto open = [&] { NetcdfFile(scratch / name, NetcdfFile::Mode::Read); };
            QCOMPARE(errorOf(open), "no error");
            for (size_t size = fs::file_size(scratch / name); size-- > 0;) {
                fs::resize_file(scratch / name, size);
                VERIFY_CONTAINS(errorOf(open), name);
            }
        }
    }

    void refusesEveryCutOfAnArrayAndAnAbsurdShape()
    {
        std::string bytes = contentOf(sourceFolder() / "tests/fuzz/seeds/npy/small.npy");
        QCOMPARE(NpyArray(bytes, "a").shape(), (std::vector<size_t>{2, 3}));
        for (size_t size = 0; size < bytes.size(); ++size)
            VERIFY_CONTAINS(errorOf([&] { NpyArray(bytes.substr(0, size), "a.npy"); }), "a.npy");
        bytes.replace(bytes.find("(2, 3)"), 22, "(999999999999, 99999),");
        VERIFY_CONTAINS(errorOf([&] { NpyArray(bytes, "a.npy"); }), "a.npy");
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
