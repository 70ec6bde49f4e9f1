#include "dataset/OpenDataset.h"
#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "field/ErrorSums.h"
#include "field/Strings.h"
#include "formats/Files.h"
#include "support/RawFixture.h"

using namespace solarflow;

namespace {

ImportReport import(const Scratch& scratch, const ImportOptions& options = {},
                    const Progress& progress = ignoreProgress)
{
    return importFiles({scratch / "raw"}, {scratch / "data"}, options, progress);
}

/// Tiles 2, 3 and 4, all at one place.
void writeThreeTiles(const fs::path& folder)
{
    RawFixture{.isZipped = false}.write(folder);
    std::string list = contentOf(folder / RawFixture::siteListName);
    for (const std::string tile : {"3", "4"}) {
        list +=
            QString("%1,t%1,47.5,-104.5,%1,48,-105,47,-103.5,0\n").arg(tile.c_str()).toStdString();
        for (const std::string variable : {"vis047", "vis086", "ir133", "sza", "cm", "ssr"})
            fs::copy(folder / ("SolarCube_2018_2_" + variable + ".hdf"),
                     folder / joined({"SolarCube_2018", tile, variable + ".hdf"}, "_"));
    }
    writeFile(folder / RawFixture::siteListName, list);
}

template <typename Number>
std::string npy(const std::string& type, const std::string& shape,
                const std::vector<Number>& values)
{
    const std::string header =
        "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }\n";
    return std::string("\x93NUMPY\1\0", 8) + char(header.size()) + '\0' + header +
           std::string(reinterpret_cast<const char*>(values.data()),
                       values.size() * sizeof(Number));
}

/// Three hours of tile 2 on 2 x 3 cells, as the paper's code leaves them on Windows. A cell of x
/// holds its own index, and the split lists leave the second hour out.
void writePaperSamples(const fs::path& folder)
{
    const fs::path month = folder / "tile_02/month_01";
    fs::create_directories(month / "chunks");
    std::vector<float> x(3 * 2 * 6);
    std::ranges::iota(x, 0);
    std::vector<uint8_t> mask(3 * 6, 1);
    mask[13] = 0;
    writeZip(month / "chunks/a.npz",
             {{"x.npy", npy("<f4", "3, 2, 2, 3", x)},
              {"y.npy", npy("<f4", "3, 1, 2, 3", std::vector(mask.size(), 200.F))},
              {"valid_mask.npy", npy("|u1", "3, 1, 2, 3", mask)},
              {"hour_index.npy", npy("<i4", "3,", std::vector{17, 18, 19})}});
    writeFile(month / "metadata.json", R"({"x_channels": ["vis047", "era_ssrd"]})");
    const std::string header = "chunk,row,split,tile_id,site_name,utc_time,month_dir\n";
    const auto row = [](int i) {
        return QString(
                   "chunks\\a.npz,%1,train,2,fpk,2018-01-01 %2:00:00+00:00,D:\\work\\month_01\n")
            .arg(i)
            .arg(17 + i)
            .toStdString();
    };
    writeFile(month / "samples_index.csv", header + row(0) + row(1) + row(2));
    writeFile(folder / "val_index.csv", header + row(0));
    writeFile(folder / "test_index.csv", header + row(2));
}

Field era5OnGrid(const RawFixture& fixture, int stamp)
{
    Field field(RawFixture::rows, RawFixture::columns);
    for (int row = 0; row < field.rows(); ++row)
        for (int column = 0; column < field.columns(); ++column)
            field(row, column) = fixture.era5(stamp, RawFixture::north - 0.05 * (row + 0.5),
                                              fixture.west + 0.05 * (column + 0.5));
    return field;
}

float at(const Field& field, Cell cell)
{
    return field(cell.row, cell.column);
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsEveryLayoutAlike_data()
    {
        QTest::addColumn<RawFixture>("fixture");
        QTest::newRow("as distributed") << RawFixture{};
        QTest::newRow("the authors' loader") << RawFixture{.isZipped = false, .prefix = "solarSAT"};
        QTest::newRow("ERA5 from the south") << RawFixture{.runsNorthward = true};
        QTest::newRow("ERA5 from 0 to 360") << RawFixture{.isGlobal = true};
        QTest::newRow("across Greenwich") << RawFixture{.west = -0.6, .isGlobal = true};
        QTest::newRow("across 180 degrees") << RawFixture{.west = 179.25};
    }

    void readsEveryLayoutAlike()
    {
        QFETCH(RawFixture, fixture);
        const Scratch scratch;
        fixture.write(scratch / "raw");
        QCOMPARE(import(scratch).samples, 3);

        const Sample sample = StoredDataset(scratch / "data").load(1);
        QCOMPARE(isoTime(sample.interval.start), "2018-01-01T11:00:00Z");
        QCOMPARE(isoTime(sample.interval.end), "2018-01-01T12:00:00Z");
        QCOMPARE(sample.site.name, "Fort Peck");
        QCOMPARE_LE(largestDifference(sample.baseline, era5OnGrid(fixture, 12)), 0.01);
        VERIFY_NEAR(sample.condition("era_ssr").mean(), sample.baseline.mean() / 2, 0.01);

        const Field& reference = *sample.reference;
        QCOMPARE(at(reference, {0, 0}), 226.F);
        QCOMPARE(at(reference, RawFixture::marker), RawFixture::markerValue);
        QCOMPARE(at(reference, RawFixture::flicker), 228.F);
        QVERIFY(!isValid(at(reference, RawFixture::sea)));
        QCOMPARE(at(sample.condition("cm"), RawFixture::flicker), 1.F);
        QCOMPARE(at(sample.condition("ir133"), {0, 0}), 260.F);
    }

    void papersPairingTakesTheHourBefore()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        import(scratch, {Pairing::Paper});
        const StoredDataset data(scratch / "data");
        QCOMPARE(data.description().pairing, Pairing::Paper);
        QCOMPARE_LE(largestDifference(data.load(1).baseline, era5OnGrid({}, 11)), 0.01);
    }

    void appliesThePapersQualityControl_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<double>("share");
        QTest::addColumn<int>("stored");
        QTest::addColumn<int>("samples");
        QTest::newRow("52% of the reference") << "ssr" << 0.48 << -9999 << 3;
        QTest::newRow("48% of the reference") << "ssr" << 0.52 << -9999 << 2;
        QTest::newRow("32% of a visible channel") << "vis086" << 0.68 << -9999 << 3;
        QTest::newRow("28% of a visible channel") << "vis086" << 0.72 << -9999 << 2;
        QTest::newRow("no infrared") << "ir133" << 1.0 << -9999 << 3;
        QTest::newRow("10.1 W/m2") << "ssr" << 1.0 << 101 << 3;
        QTest::newRow("9.9 W/m2") << "ssr" << 1.0 << 99 << 2;
    }

    void appliesThePapersQualityControl()
    {
        QFETCH(QString, variable);
        QFETCH(double, share);
        QFETCH(int, stored);
        const Scratch scratch;
        RawFixture{.edit = [&](const std::string& name, int frame, std::span<short> values) {
            if (name == variable.toStdString() && frame / 4 == 11)
                std::ranges::fill(values.first(size_t(share * double(values.size()))), stored);
        }}.write(scratch / "raw");
        QTEST(int(import(scratch).samples), "samples");
    }

    void namesABrokenFileAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("damage");
        for (const char* name : {RawFixture::zipName, "SolarCube_2018_2_sza.hdf",
                                 RawFixture::siteListName, RawFixture::gribName})
            for (const char* damage : {"empty", "cut", "other"})
                QTest::addRow("%s %s", damage, name) << name << damage;
    }

    void namesABrokenFileAndLeavesNothing()
    {
        QFETCH(QString, name);
        QFETCH(QString, damage);
        const Scratch scratch;
        RawFixture{.isZipped = !name.endsWith(".hdf")}.write(scratch / "raw");
        const fs::path file = scratch / "raw" / name.toStdString();
        if (damage == "cut")
            cutInHalf(file);
        else
            writeFile(file, damage == "empty" ? "" : "<html>Please log in</html>");
        VERIFY_CONTAINS(errorOf([&] { import(scratch); }), name);
        QCOMPARE(scratch.entries(), QStringList{"raw"});
    }

    void saysWhatIsMissing_data()
    {
        QTest::addColumn<RawFixture>("fixture");
        QTest::addColumn<QString>("removed");
        QTest::addColumn<QString>("message");
        QTest::newRow("variable") << RawFixture{.isZipped = false} << "SolarCube_2018_2_cm.hdf"
                                  << "no file for cm";
        QTest::newRow("site list")
            << RawFixture{} << RawFixture::siteListName << RawFixture::siteListName;
        QTest::newRow("ERA5") << RawFixture{} << RawFixture::gribName << "no ERA5 file";
        QTest::newRow("half of ERA5's box")
            << RawFixture{.era5Shift = 1.25} << "none" << "does not cover tile 2";
        QTest::newRow("ssrd") << RawFixture{.parameters = {176}} << "none" << "net radiation";
        QTest::newRow("radiation")
            << RawFixture{.parameters = {167}} << "none" << "no solar radiation";
    }

    void saysWhatIsMissing()
    {
        QFETCH(RawFixture, fixture);
        QFETCH(QString, removed);
        QFETCH(QString, message);
        const Scratch scratch;
        fixture.write(scratch / "raw");
        fs::remove(scratch / "raw" / removed.toStdString());
        VERIFY_CONTAINS(errorOf([&] { import(scratch); }), message);
        QCOMPARE(scratch.entries(), QStringList{"raw"});
    }

    void namesTheChannelsThatEra5Lacks()
    {
        const Scratch scratch;
        RawFixture{.parameters = {169, 176, 228129, 228022}}.write(scratch / "raw");
        const ImportReport report = import(scratch);
        VERIFY_CONTAINS(report.leftOut.at(0).english().c_str(), "channels era_fdir.");
        QCOMPARE(StoredDataset(scratch / "data").description().channels.size(), 9);
    }

    void reportsEveryDroppedHour()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        ImportOptions options{.from = parseMoment("2018-01-01T07:00", false),
                              .to = parseMoment("2018-01-01T13:00", true)};
        options.settings.set({{"min_irradiance", "215"}});
        QCOMPARE(import(scratch, options).samples, 2);
        QStringList dropped;
        const ImportReport report = *ImportReport::read(scratch / "data");
        for (const auto& [tile, period, reason] : report.dropped)
            dropped << text(isoTime(period.start).substr(11, 3) + rejectionKey(reason));
        QCOMPARE(dropped.join(' '),
                 "07:no_coarse_field 08:sparse_reference 09:sparse_reference 10:dark");
    }

    void cancellingTheFirstTileLeavesNothing()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        for (const int patience : {0, 4, 10, 20, 25}) {
            int calls = 0;
            const auto cancel = [&](const Text&, size_t, size_t) {
                if (calls++ == patience)
                    throw Cancelled();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, import(scratch, {}, cancel));
            QCOMPARE(scratch.entries(), QStringList{"raw"});
        }
    }

    void anInterruptedImportGoesOnWhereItStopped()
    {
        const Scratch scratch;
        writeThreeTiles(scratch / "raw");
        importFiles({scratch / "raw"}, {scratch / "whole"});
        const auto tilesImported = [&](const ImportOptions& options, const std::string& stopAt) {
            QStringList tiles;
            errorOf([&] {
                import(scratch, options, [&](const Text& activity, size_t done, size_t) {
                    if (activity.english().starts_with("Importing") && done == 12)
                        tiles << text(activity.english().substr(10));
                    if (tiles.contains(text(stopAt)))
                        throw Cancelled();
                });
            });
            return tiles.join(',');
        };
        QCOMPARE(tilesImported({Pairing::Paper}, "t4"), "Fort Peck,t3,t4");
        // Tiles that were made with other options are not taken over.
        QCOMPARE(tilesImported({}, "t3"), "Fort Peck,t3");
        QVERIFY(!fs::exists(scratch / "data"));
        QCOMPARE(tilesImported({}, "t4"), "t3,t4");
        QCOMPARE(tilesImported({}, "none"), "t4");

        QCOMPARE(scratch.entries(), (QStringList{"data", "raw", "whole"}));
        for (const char* name : {"dataset.json", "import.json"})
            QCOMPARE(contentOf(scratch / "data" / name), contentOf(scratch / "whole" / name));
        for (size_t i = 0; i < 9; ++i)
            QCOMPARE(largestDifference(StoredDataset(scratch / "data").load(i).baseline,
                                       StoredDataset(scratch / "whole").load(i).baseline),
                     0);
    }

    void takesEachTilesStationFromItsOwnColumn()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        // Minutes without any value still count, since a row's place is its time.
        std::string table = "1,2,3\n";
        for (int minute = 0; minute < 525'600; ++minute)
            table += minute / 120 == 5 && minute < 700 ? "5," + std::to_string(minute - 600) + ",\n"
                                                       : ",,\n";
        writeFile(scratch / "raw/solarsat_insitu.csv", table);
        import(scratch, {.ignoresLag = true});
        const std::vector<Station> stations = stationsOf(StoredDataset(scratch / "data"));
        QCOMPARE(stations.size(), 1);
        QCOMPARE(stations[0].name, "Fort Peck");
        // The next hour has only 40 minutes.
        QCOMPARE(stations[0].hours,
                 (std::map<Time, float>{{parseMoment("2018-01-01T10:00", false), 29.5F}}));

        cutInHalf(scratch / "raw/solarsat_insitu.csv");
        VERIFY_CONTAINS(errorOf([&] { import(scratch); }), "solarsat_insitu.csv has 26");
    }

    void readsThePapersSamplesWithTheirSplits()
    {
        const Scratch scratch;
        writePaperSamples(scratch / "raw");
        QCOMPARE(import(scratch).dropped.at(0).reason, Rejection::NotListed);
        const StoredDataset data(scratch / "data");
        QCOMPARE(data.description().pairing, Pairing::Paper);
        QCOMPARE(data.indices(Split::Validation), std::vector<size_t>{0});
        QCOMPARE(data.indices(Split::Test), std::vector<size_t>{1});
        QVERIFY(!isValid(data.load(0).condition("vis047")[0]));

        const Sample sample = data.load(1);
        QCOMPARE(isoTime(sample.interval.start), "2018-01-01T19:00:00Z");
        QCOMPARE(sample.site.name, "Fort Peck");
        QCOMPARE(sample.condition("vis047")(1, 0), 27.F);
        QCOMPARE(sample.baseline(1, 2), 35.F);
        QCOMPARE_LE(largestDifference(sample.condition("era_ssrd"), sample.baseline), 1e-5);
        QVERIFY(!isValid((*sample.reference)(0, 1)));
        QCOMPARE(sample.reference->mean(), 200);
    }

    void namesABrokenPartOfThePapersSamples()
    {
        for (const char* name : {"chunks/a.npz", "metadata.json", "samples_index.csv"})
            for (const std::string other : {"", "<html>", "cut"}) {
                const Scratch scratch;
                writePaperSamples(scratch / "raw");
                const fs::path file = scratch / "raw/tile_02/month_01" / name;
                other == "cut" ? cutInHalf(file) : writeFile(file, other);
                VERIFY_CONTAINS(errorOf([&] { import(scratch); }), name);
                QCOMPARE(scratch.entries(), QStringList{"raw"});
            }
        const Scratch scratch;
        writePaperSamples(scratch / "raw");
        appendToFile(scratch / "raw/test_index.csv", "c,0,train,2,fpk,2018-02-01 17:00,x\n");
        VERIFY_CONTAINS(errorOf([&] { import(scratch); }), "test_index.csv, line 3 lists tile 2");
    }

    void namesABrokenPartOfAStore()
    {
        for (const char* name : {"tile_02.nc", "dataset.json"}) {
            const Scratch scratch;
            RawFixture().write(scratch / "raw");
            import(scratch);
            cutInHalf(scratch / "data" / name);
            VERIFY_CONTAINS(errorOf([&] { StoredDataset(scratch / "data"); }), name);
            fs::remove(scratch / "data" / name);
            VERIFY_CONTAINS(errorOf([&] { StoredDataset(scratch / "data"); }), name);
        }
    }

    void importsTheRealHour()
    {
        REQUIRE_REAL_DATA();
        const Scratch scratch;
        importFiles({realData() / "solarcube-sample"}, {scratch / "data"});
        const StoredDataset data(scratch / "data");
        QCOMPARE(data.samples().size(), 1);
        QCOMPARE(data.samples()[0].split, Split::Test);
        const Sample sample = data.load(0);
        QCOMPARE(isoTime(sample.interval.start), "2018-06-01T17:00:00Z");
        VERIFY_NEAR(sample.reference->mean(), 299.7, 0.05);
        VERIFY_NEAR(sample.baseline.mean(), 373, 0.5);
        VERIFY_NEAR(ErrorSums::between(sample.baseline, *sample.reference).mae(), 133, 0.5);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "ImportTest.moc"
