#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "field/ErrorSums.h"
#include "formats/Files.h"
#include "support/RawFixture.h"

using namespace solarflow;

namespace {

ImportReport import(const Scratch& scratch, Pairing pairing = Pairing::Aligned)
{
    return importBenchmark({scratch / "raw"}, {scratch / "data"}, pairing);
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
        import(scratch, Pairing::Paper);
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
        QTest::newRow("tile") << RawFixture{} << RawFixture::zipName << "no SolarCube tile";
        QTest::newRow("variable") << RawFixture{.isZipped = false} << "SolarCube_2018_2_cm.hdf"
                                  << "no file for cm";
        QTest::newRow("site list")
            << RawFixture{} << RawFixture::siteListName << RawFixture::siteListName;
        QTest::newRow("ERA5") << RawFixture{} << RawFixture::gribName << "no ERA5 file";
        QTest::newRow("half of ERA5's box")
            << RawFixture{.era5Shift = 1.25} << "none" << "No ERA5 file covers tile 2";
        QTest::newRow("fdir") << RawFixture{.parameters = {169, 176, 228129, 228022}} << "none"
                              << "variables fdir";
        QTest::newRow("radiation")
            << RawFixture{.parameters = {167}} << "none" << "no solar radiation";
        QTest::newRow("hourly sums") << RawFixture{.marsClass = "l5"} << "none" << "ERA5-Land";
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

    void cancellingAtAnyPointLeavesNothing()
    {
        const Scratch scratch;
        RawFixture().write(scratch / "raw");
        for (const int patience : {0, 10, 36, 52}) {
            int calls = 0;
            const auto cancel = [&](const Text&, size_t, size_t) {
                if (calls++ == patience)
                    throw Cancelled();
            };
            QVERIFY_THROWS_EXCEPTION(
                Cancelled,
                importBenchmark({scratch / "raw"}, {scratch / "data"}, Pairing::Aligned, cancel));
            QCOMPARE(scratch.entries(), QStringList{"raw"});
        }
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
        importBenchmark({realData() / "solarcube-sample"}, {scratch / "data"}, Pairing::Aligned);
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
