#include "dataset/OpenDataset.h"
#include "dataset/StoredDataset.h"
#include "formats/Files.h"
#include "support/GridFixture.h"
#include "support/Importing.h"

using namespace solarflow;
using namespace std::chrono_literals;

namespace {

using Stamp = StationConvention::Stamp;

/// The fixture's sunshine every ten minutes, stamped at the end by a clock two hours ahead of UTC.
std::string stationTable()
{
    std::string table = "time,ghi\n";
    for (const Time end : GridFixture::stampsFrom(1.0 / 6, 24.01, 1.0 / 6))
        table += isoTime(end + 2h).substr(0, 16) + "," +
                 std::to_string(GridFixture::sunshine(end - 5min)) + "\n";
    return table;
}

} // namespace

class StationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsSurfradsEndStampsAndFlags()
    {
        const Scratch scratch;
        fs::copy(sourceFolder() / "tests/fuzz/seeds/surfrad/day.dat", scratch / "day.dat");
        const Readings readings = readingsOf(scratch / "day.dat", "ghi");
        VERIFY_NEAR(readings.at("2015-12-31T23:59/00:00"), -1.8, 1e-6);
        QVERIFY(std::isnan(readings.at("2016-01-01T00:00/00:01")));
        readStationFile(
            {scratch / "day.dat", StationFile::Kind::Surfrad}, {},
            [](const StationReadings& station) { QCOMPARE(station.longitude, -105.92); });
    }

    void readsStationTablesAsPeopleSaveThem()
    {
        const Scratch scratch;
        const auto read = [&](const char* table, StationConvention convention = {Stamp::End, 2}) {
            writeFile(scratch / "s.csv", table);
            return readingsOf(scratch / "s.csv", "ghi", {}, convention);
        };
        const Readings expected{{"2018-06-13T09:00/10:00", 512.5},
                                {"2018-06-13T10:00/11:00", 1023}};
        for (const char* table :
             {"time,ghi\n2018-06-13 12:00,512.5\n2018-06-13 13:00,1023\n",
              "\xEF\xBB\xBFRoof; June\r\n\r\nDate;Time;GHI "
              "[W/m²]\r\n13.06.2018;13:00;1.023\r\n13.06.2018;12:00;512,5\r\n",
              "Timestamp\tIrradiance\n6/13/2018 12:00 PM\t512.5\n6/13/2018 1:00 PM\t1,023\n",
              "time;ghi\nUTC;W/m2\n2018-06-13 10:00;512,5\n2018-06-13 11:00;1\u00a0023\n",
              "Time (UTC),ghi\n13/06/2018 10:00,512.5\n13/06/2018 11:00,1023\n",
              "start,end,value\n2018-06-13T09:00Z,2018-06-13T10:00Z,512.5\n2018-06-13T11:00+01,"
              "2018-06-13T12:00+01,1023\n"})
            QCOMPARE(read(table), expected);

        const auto refusal = [&](const char* table,
                                 StationConvention convention = {Stamp::End, 2}) {
            return errorOf([&] { read(table, convention); });
        };
        VERIFY_CONTAINS(refusal("time,ghi\n01/06/2018 12:00,5\n"),
                        "line 2: '01/06/2018 12:00' may have the day or the month first");
        VERIFY_CONTAINS(refusal("time,ghi\n2018-06-13 12:00,5\n", {Stamp::End}), "--utc-offset");
        VERIFY_CONTAINS(refusal("time,ghi\n2018-06-13 12:00Z,5\n", {}), "--station-stamp");
        VERIFY_CONTAINS(refusal("time,ghi\n,MJ/m2\n2018-06-13 12:00,0.5\n"), "in W/m2");
        VERIFY_CONTAINS(refusal("time,ghi (kW/m2)\n2018-06-13 12:00,0.5\n"), "in W/m2");
        VERIFY_CONTAINS(refusal("time,ghi\n2018-10-28 02:00,0\n2018-10-28 02:00,1\n"),
                        "line 3 gives another value");
    }

    void pairsAStationAndStopsOnAWrongClock()
    {
        const Scratch scratch;
        GridFixture().writeNetcdf(scratch / "raw/era5.nc");
        writeFile(scratch / "raw/roof.csv", stationTable());
        VERIFY_CONTAINS(errorOf([&] { import(scratch, {.station = {Stamp::End, 2}}); }),
                        "--station-at");
        VERIFY_CONTAINS(errorOf([&] { import(scratch, {.station = {Stamp::End, 1, {{50, 6}}}}); }),
                        "roof runs 1 h behind the sun");
        import(scratch, {.station = {Stamp::End, 2, {{50, 6}}}});
        const StoredDataset data(scratch / "data");
        QCOMPARE(data.description().sites[0].latitude, 50);
        const Station station = stationsOf(data).at(0);
        for (const SampleInfo& sample : data.samples())
            VERIFY_NEAR(station.over(sample.interval),
                        GridFixture::hourlySunshine(sample.interval.end), 3);
    }
};

QTEST_GUILESS_MAIN(StationsTest)
#include "StationsTest.moc"
