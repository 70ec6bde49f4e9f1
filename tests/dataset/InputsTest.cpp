#include "dataset/OpenDataset.h"
#include "dataset/StoredDataset.h"
#include "field/ErrorSums.h"
#include "formats/Files.h"
#include "support/GridFixture.h"
#include "support/Importing.h"

using namespace solarflow;
using namespace std::chrono_literals;

namespace {

using Form = GridFixture::Form;

/// How far the samples' mean baselines are from the fixture's sunshine.
double baselineError(const StoredDataset& data)
{
    double largest = 0;
    for (size_t i = 0; i < data.samples().size(); ++i) {
        const Sample sample = data.load(i);
        const double error =
            sample.baseline.mean() - GridFixture::hourlySunshine(sample.interval.end);
        largest = sample.interval.end - sample.interval.start == 1h
                      ? std::max(std::abs(error), largest)
                      : 1e9;
    }
    return largest;
}

GridFixture era5Land(Form form, const std::vector<Time>& stamps)
{
    return {.form = form,
            .grid = {{50.5, -0.1, 6}, {5.5, 0.1, 8}},
            .stamps = stamps,
            .value = [](Time stamp, double, double) {
                double sum = 0;
                for (Time end = floor<std::chrono::days>(stamp - 1s) + 1h; end <= stamp; end += 1h)
                    sum += 3600 * GridFixture::hourlySunshine(end);
                return sum;
            }};
}

} // namespace

class InputsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFormOfEra5GivesTheSameHours_data()
    {
        using Writer = std::function<void(const fs::path&)>;
        QTest::addColumn<Writer>("write");
        QTest::addColumn<int>("samples");
        const auto row = [](const char* name, int samples, const Writer& write) {
            QTest::newRow(name) << write << samples;
        };
        const auto netcdf = [](const GridFixture& fixture) {
            return [fixture](const fs::path& raw) { fixture.writeNetcdf(raw / "a.nc"); };
        };
        const std::vector<Time> twoDays = GridFixture::stampsFrom(0, 48);
        row("new", 17, netcdf({}));
        row("old", 17, netcdf({.form = Form::Old}));
        row("three-hourly", 5, netcdf({.stamps = GridFixture::stampsFrom(0, 24, 3)}));
        row("one step", 1, netcdf({.stamps = GridFixture::stampsFrom(12, 12)}));
        row("expver", 17, netcdf({.form = Form::Old, .finalUntil = GridFixture::day() + 12h}));
        row("mean rates", 17,
            netcdf({.name = "avg_sdswrf", .units = "W m**-2", .value = [](Time t, double, double) {
                        return GridFixture::hourlySunshine(t);
                    }}));
        row("regridded to ERA5-Land's step", 17, netcdf({.grid = era5Land({}, {}).grid}));
        row("ERA5-Land", 34, netcdf(era5Land(Form::New, twoDays)));
        row("ERA5-Land from noon", 8, netcdf(era5Land(Form::Old, GridFixture::stampsFrom(12, 24))));
        GridFixture regridded = era5Land(Form::New, twoDays);
        regridded.grid = GridFixture().grid;
        row("ERA5-Land regridded", 34, netcdf(regridded));
        row("ERA5-Land in GRIB", 34, [=](const fs::path& raw) {
            writeFile(raw / "a.grib", era5Land({}, twoDays).grib(169, "l5"));
        });
        row("a ZIP named .nc", 17, [](const fs::path& raw) {
            GridFixture().writeNetcdf(raw / "a.nc");
            GridFixture{.name = "t2m", .units = "K"}.writeNetcdf(raw / "b.nc");
            writeZip(raw / "a.nc",
                     {{"data_stream-oper_stepType-accum.nc", contentOf(raw / "a.nc")},
                      {"data_stream-oper_stepType-instant.nc", contentOf(raw / "b.nc")}});
            fs::remove(raw / "b.nc");
        });
        row("mixed, each with its own packing", 51, [](const fs::path& raw) {
            GridFixture{.form = Form::Old, .stamps = GridFixture::stampsFrom(0, 6)}.writeNetcdf(
                raw / "a.nc");
            GridFixture{.form = Form::Old, .stamps = GridFixture::stampsFrom(7, 12)}.writeNetcdf(
                raw / "b.nc");
            GridFixture{.stamps = GridFixture::stampsFrom(12, 24)}.writeNetcdf(raw / "c.NC");
            writeFile(raw / "d.grib",
                      GridFixture{.stamps = GridFixture::stampsFrom(25, 72)}.grib());
        });
    }

    void everyFormOfEra5GivesTheSameHours()
    {
        QFETCH(std::function<void(const fs::path&)>, write);
        const Scratch scratch;
        fs::create_directory(scratch / "raw");
        write(scratch / "raw");
        ImportOptions options;
        options.settings.set({{"min_irradiance", "1"}});
        QTEST(int(import(scratch, options).samples), "samples");
        const StoredDataset data(scratch / "data");
        QCOMPARE_LE(baselineError(data), 0.15);
        QCOMPARE(data.description().channels.at(0).quantity.name, "era_ssrd");
        QVERIFY(!data.load(0).reference);
    }

    void knowsARegriddedEra5LandByItsLevelNights()
    {
        const Scratch scratch;
        GridFixture winter = era5Land(Form::New, GridFixture::stampsFrom(1, 24));
        winter.grid = GridFixture().grid;
        winter.value = [sum = winter.value](Time stamp, double, double) {
            return sum(stamp, 0, 0) / 10;
        };
        winter.writeNetcdf(scratch / "a.nc");
        VERIFY_NEAR(readingsOf(scratch / "a.nc", "ssrd").at("2018-06-01T22:00/23:00"), 0, 1e-3);
    }

    void era5LandsMidnightClosesTheDayBeforeAcrossFiles()
    {
        const Scratch scratch;
        for (const int day : {0, 1}) {
            GridFixture fixture =
                era5Land(Form::New, GridFixture::stampsFrom(24 * day, 24 * day + 23));
            fixture.value = [](Time stamp, double, double) {
                return 100.0 * double((stamp - floor<std::chrono::days>(stamp - 1s)).count());
            };
            fixture.writeNetcdf(scratch / ("raw/" + std::to_string(day) + ".nc"));
        }
        const Readings readings = readingsOf(scratch / "raw", "ssrd");
        QCOMPARE(readings.size(), 47);
        for (const auto& [period, value] : readings)
            VERIFY_NEAR(value, 100, 1e-3);
    }

    /// A plane with other slopes along each axis shows any flip, transposition or shift.
    void placesEveryCellInAnyLayoutAndAcrossAnySeam()
    {
        Random random(11);
        for (int trial = 0; trial < 24; ++trial) {
            const double west = std::array{-0.5, 179.5, -120.25, 20.0}[trial % 4];
            const auto plane = [west](double latitude, double longitude) {
                return 300 + 50 * (latitude - 50) +
                       20 * std::remainder(longitude - west, 360) *
                           (std::abs(std::remainder(longitude - west, 360)) < 5);
            };
            GridFixture fixture{.units = "W m-2",
                                .stamps = GridFixture::stampsFrom(12, 12),
                                .value = [&](Time, double y, double x) { return plane(y, x); },
                                .isTransposed = random.chance(0.5),
                                .sortsLongitudes = random.chance(0.5)};
            fixture.grid.latitude = random.chance(0.5) ? Axis{51.5, -0.25, 9} : Axis{49.5, 0.25, 9};
            fixture.grid.longitude =
                std::array{Axis{west - 1, 0.25, 14},
                           Axis{west + 2.25, -0.25, 14},
                           Axis{0, 0.25, 1440},
                           Axis{-180, 0.25, 1440},
                           Axis{west + 359, 0.25, 14},
                           Axis{-180, 0.25, 1441 - fixture.sortsLongitudes}}[trial / 4];
            const Scratch scratch;
            fixture.writeNetcdf(scratch / "raw/a.nc");
            import(scratch, {.box = parseBox(QString("51,%1,50.25,%2")
                                                 .arg(west)
                                                 .arg(std::remainder(west + 1.25, 360))
                                                 .toStdString())});
            Field expected(15, 25);
            for (int row = 0; row < 15; ++row)
                for (int column = 0; column < 25; ++column)
                    expected(row, column) =
                        float(plane(50.975 - 0.05 * row, west + 0.025 + 0.05 * column));
            QVERIFY2(largestDifference(StoredDataset(scratch / "data").load(0).baseline, expected) <
                         0.01,
                     std::to_string(trial).c_str());
            VERIFY_NEAR(readingsOf(scratch / "raw", "ssrd", {{50.26, west + 0.76}}).begin()->second,
                        plane(50.25, west + 0.75), 0.01);
        }
    }

    void findsRolesFromNamesAndUnits()
    {
        const Scratch scratch;
        GridFixture satellite = GridFixture::satellite();
        satellite.value = [](Time time, double latitude, double longitude) {
            const bool isMarker = std::abs(latitude - 50.7) + std::abs(longitude - 5.35) < 0.01;
            return isMarker ? 999 : GridFixture::sunshine(time + 15min);
        };
        satellite.writeNetcdf(scratch / "raw/sarah.nc");
        GridFixture().writeNetcdf(scratch / "raw/era5.nc");
        GridFixture{.name = "fdir"}.writeNetcdf(scratch / "raw/direct.nc");
        GridFixture{.name = "cfc",
                    .units = "%",
                    .form = Form::Plain,
                    .grid = {{50.85, -0.0125, 97}, {5.15, 0.0125, 137}},
                    .value = [](Time time, double,
                                double) { return double((time - GridFixture::day()) / 1h); }}
            .writeNetcdf(scratch / "raw/clouds.nc");
        const ImportReport report = import(scratch);
        VERIFY_CONTAINS(report.leftOut.at(0).english().c_str(), "without a role: cfc");
        VERIFY_NEAR(report.lagMinutes.at(1), 0, 2);
        QCOMPARE(StoredDataset(scratch / "data").description().channels.at(1).quantity.name,
                 "era_fdir");

        import(scratch,
               {.conditions = {"none", "clouds.nc:CFC"}, .from = GridFixture::day() + 11h});
        const Sample sample = StoredDataset(scratch / "data").load(0);
        QCOMPARE(sample.conditions.size(), 2);
        QCOMPARE((*sample.reference)(1, 2), 999.F);
        VERIFY_NEAR((*sample.reference)(0, 0), sample.baseline(0, 0), 0.01);
        // Hourly instants give the mean of the hour's two ends.
        VERIFY_NEAR(sample.condition("cfc").mean(), 11.5, 1e-4);
    }

    void servesAnotherVariableInItsOwnUnits()
    {
        const Scratch scratch;
        GridFixture{.name = "t2m", .units = "K", .value = [](Time, double, double) { return 270; }}
            .writeNetcdf(scratch / "raw/era5.nc");
        GridFixture fine = GridFixture::satellite();
        std::tie(fine.name, fine.units) = std::pair("tas", "degrees_Celsius");
        fine.value = [](Time, double, double) { return -5; };
        fine.writeNetcdf(scratch / "raw/fine.nc");
        QCOMPARE(import(scratch).samples, 24);
        const StoredDataset data(scratch / "data");
        QCOMPARE(data.description().target.name + data.description().target.units, "t2mK");
        QCOMPARE(data.samples()[3].interval.start, data.samples()[3].interval.end);
        VERIFY_NEAR(data.load(3).reference->mean(), 268.15, 1e-4);
    }

    void keepsTheCoastOfALandOnlyField()
    {
        const Scratch scratch;
        GridFixture{
            .units = "W m-2",
            .value = [](Time, double, double longitude) { return longitude < 5.9 ? NAN : 400; }}
            .writeNetcdf(scratch / "raw/era5.nc");
        GridFixture::satellite().writeNetcdf(scratch / "raw/sarah.nc");
        import(scratch);
        const Sample sample = StoredDataset(scratch / "data").load(5);
        QVERIFY(!isValid(sample.baseline(0, 12)) && !isValid((*sample.reference)(0, 12)));
        VERIFY_NEAR(sample.baseline(0, 13), 400, 0.01);
        QCOMPARE(sample.condition("era_ssrd").validFraction(), 1);
    }

    void stopsOnAnHoursShiftUnlessAsked()
    {
        const Scratch scratch;
        GridFixture().writeNetcdf(scratch / "raw/era5.nc");
        for (const int shift : {1, -1, 6}) {
            GridFixture satellite = GridFixture::satellite();
            satellite.value = [=](Time time, double, double) {
                return 0.8 * GridFixture::sunshine(time + 15min - shift * 1h);
            };
            satellite.writeNetcdf(scratch / "raw/sarah.nc");
            VERIFY_CONTAINS(
                errorOf([&] { import(scratch); }),
                QString(shift > 0 ? "sarah.nc runs %1 h behind" : "sarah.nc runs %1 h ahead")
                    .arg(std::abs(shift)));
            QCOMPARE(scratch.entries(), QStringList{"raw"});
        }
        VERIFY_NEAR(import(scratch, {.ignoresLag = true}).lagMinutes.at(1), 360, 2);
        VERIFY_NEAR(import(scratch, {Pairing::Paper}).lagMinutes.at(1), 360, 2);
    }

    void namesWhatItWillNotGuess_data()
    {
        QTest::addColumn<GridFixture>("fixture");
        QTest::newRow("calendar 360_day") << GridFixture{.calendar = "360_day"};
        QTest::newRow("no solar radiation to downscale, only u100")
            << GridFixture{.name = "u100", .units = "m s**-1"};
        QTest::newRow("net radiation") << GridFixture{.name = "ssr"};
        QTest::newRow("no time bounds say over which")
            << GridFixture{.name = "ghi", .form = Form::Plain};
        QTest::newRow("begins or ends its period")
            << GridFixture{.name = "rsds",
                           .units = "W m-2",
                           .form = Form::Plain,
                           .attributes = {{"cell_methods", "time: mean"}}};
        QTest::newRow("which sunlight cannot") << GridFixture{.units = "W m-2"};
        QTest::newRow("consecutive hours")
            << era5Land(Form::New, GridFixture::stampsFrom(24, 72, 24));
        QTest::newRow("nothing coarser") << GridFixture::satellite();
        QTest::newRow("Too dark: 3") << GridFixture{.stamps = GridFixture::stampsFrom(0, 2)};
        QTest::newRow("is no date") << GridFixture{.stamps = {timeFromSeconds(1LL << 50)},
                                                   .value = [](Time, double, double) { return 1; }};
        QTest::newRow("Choose a region with --box")
            << GridFixture{.grid = {{90, -10, 19}, {0, 10, 36}}};
    }

    void namesWhatItWillNotGuess()
    {
        QFETCH(GridFixture, fixture);
        const Scratch scratch;
        fixture.writeNetcdf(scratch / "raw/a.nc");
        const QString message =
            errorOf([&] { importFiles({scratch / "raw/a.nc"}, {scratch / "data"}); });
        VERIFY_CONTAINS(message, QTest::currentDataTag());
        VERIFY_CONTAINS(message, "a.nc");
        QCOMPARE(scratch.entries(), QStringList{"raw"});
    }

    void dividesSumsByTheirOwnBounds()
    {
        const Scratch scratch;
        GridFixture{.name = "ghi",
                    .form = Form::Plain,
                    .stamps = GridFixture::stampsFrom(12, 12),
                    .value = [](Time, double, double) { return 3 * 3600 * 500; },
                    .bounds = 3h}
            .writeNetcdf(scratch / "a.nc");
        QCOMPARE(readingsOf(scratch / "a.nc", "GHI"), (Readings{{"2018-06-01T09:00/12:00", 500}}));
    }

    void refusesABoxThatIsNotCovered()
    {
        const Scratch scratch;
        GridFixture().writeNetcdf(scratch / "raw/a.nc");
        VERIFY_CONTAINS(errorOf([&] { import(scratch, {.box = parseBox("51,6,50,8")}); }),
                        "does not cover");
        VERIFY_CONTAINS(errorOf([&] { readingsOf(scratch / "raw", "ssrd", {{50, 7.2}}); }),
                        "no cell at");
    }

    void namesABrokenFileAndLeavesNothing()
    {
        for (const std::string name : {"new.nc", "old.nc", "zip.nc", "slv18152.dat"})
            for (const std::string other : {"", "<html>Please log in</html>", "cut"}) {
                const Scratch scratch;
                GridFixture().writeNetcdf(scratch / "raw/new.nc");
                GridFixture{.form = Form::Old}.writeNetcdf(scratch / "raw/old.nc");
                writeZip(scratch / "raw/zip.nc", {{"a.nc", contentOf(scratch / "raw/new.nc")}});
                fs::copy(sourceFolder() / "tests/fuzz/seeds/surfrad/day.dat",
                         scratch / "raw/slv18152.dat");
                const fs::path file = scratch / "raw" / name;
                other == "cut" ? cutInHalf(file) : writeFile(file, other);
                VERIFY_CONTAINS(errorOf([&] { import(scratch); }), name.c_str());
                QCOMPARE(scratch.entries(), QStringList{"raw"});
            }
    }

    void refusesAbsurdDeclaredSizesAtOnce()
    {
        const Scratch scratch;
        NetcdfFile file(scratch / "a.nc", NetcdfFile::Mode::Create);
        for (const auto& [name, length] : {std::pair("time", 1UL << 40U), {"lat", 2}, {"lon", 2}}) {
            file.addDimension(name, length);
            file.addVariable(name, NetcdfFile::Type::Float, {name},
                             {{"units", "hours since 2018-01-01"}});
        }
        file.addVariable("ssrd", NetcdfFile::Type::Float, {"time", "lat", "lon"},
                         {{"units", "J m-2"}});
        file.write("lat", std::array{1.0, 2.0});
        file.write("lon", std::array{1.0, 2.0});
        file.close();
        VERIFY_CONTAINS(errorOf([&] { readingsOf(scratch / "a.nc", "ssrd"); }), "time declares");
    }

    void readsTheRealFiles()
    {
        REQUIRE_REAL_DATA();
        const fs::path era5 = realData() / "era5";
        VERIFY_NEAR(readingsOf(era5 / "legacy_nc3_ssrd_fdir_2017.nc", "ssrd", {{52.6, 13.1}})
                        .at("2017-06-21T11:00/12:00"),
                    823.46, 0.005);
        VERIFY_NEAR(
            readingsOf(era5 / "data_stream-oper_stepType-accum.nc", "ssr", {{-39.75, -73.5}})
                .begin()
                ->second,
            261.16, 0.005);
        QCOMPARE(readingsOf(era5 / "new_nc4_ssrd_tiny.nc", "ssrd").at("2019-12-31T23:00/00:00"), 0);
        const Readings land = readingsOf(era5 / "era5land_ssrd_ssr_point.grib", "ssrd");
        QCOMPARE_GT(land.at("2016-10-16T11:00/12:00"), 100);
        QCOMPARE_LT(land.at("2016-10-16T20:00/21:00"), 0.1);
        QCOMPARE(readingsOf(realData() / "stations/surfrad-slv16001.dat", "ghi").size(), 1440);

        const Scratch scratch;
        for (const char* name : {"legacy_nc3_expver_wind.nc", "legacy_nc3_lon0-360_soil.nc"})
            VERIFY_CONTAINS(errorOf([&] { importFiles({era5 / name}, {scratch / "data"}); }),
                            "no solar radiation");
        const ImportReport report = importFiles({realData() / "sarah-era5"}, {scratch / "data"});
        VERIFY_NEAR(report.lagMinutes.at(1), 0, 15);
        const Sample sample = StoredDataset(scratch / "data").load(3);
        QCOMPARE(gridText(sample.site.grid),
                 "61 x 51 at 0.05°, latitude 52 to 49, longitude 5 to 7.5");
        VERIFY_NEAR(ErrorSums::between(sample.baseline, *sample.reference).bias(), 0, 15);
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "InputsTest.moc"
