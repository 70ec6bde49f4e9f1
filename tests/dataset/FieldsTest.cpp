#include "dataset/OpenDataset.h"
#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "dataset/simulation/Darcy.h"
#include "dataset/simulation/NavierStokes.h"
#include "field/ErrorSums.h"
#include "field/Filters.h"
#include "formats/Files.h"
#include "formats/NetcdfFile.h"
#include "support/StackFixture.h"

#include <numbers>

using namespace solarflow;

namespace {

constexpr double pi = std::numbers::pi;

/// At the cell centres of a rectangle of height 1, with y up.
Field sampled(int rows, int columns, const std::function<double(double x, double y)>& function)
{
    Field field(rows, columns);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            field(row, column) = function((column + 0.5) / rows, 1 - (row + 0.5) / rows);
    return field;
}

ImportOptions withSettings(const SettingValues& values, ImportOptions options = {})
{
    options.stackSettings.set(values);
    return options;
}

} // namespace

class FieldsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void taylorGreenVorticesDecayExactly()
    {
        const auto at = [](double time) {
            return sampled(32, 32, [=](double x, double y) {
                return std::sin(2 * pi * x) * std::sin(2 * pi * y) *
                       std::exp(-8 * pi * pi * 0.01 * time);
            });
        };
        QCOMPARE_LE(largestDifference(advanceVorticity(at(0), Field(32, 32), 0.01, 2), at(2)),
                    1e-5);
    }

    void aForcedFlowHoldsItsSteadyState()
    {
        // With the stream function cos(kx) / k² + cos(2ky) / 4k², u . grad w is 1.5 sin kx sin 2ky.
        constexpr double k = 2 * pi;
        constexpr double viscosity = 0.005;
        const Field steady = sampled(
            32, 32, [](double x, double y) { return std::cos(k * x) + std::cos(2 * k * y); });
        const auto forcing = [](double advection) {
            return sampled(32, 32, [=](double x, double y) {
                return advection * std::sin(k * x) * std::sin(2 * k * y) +
                       viscosity * k * k * (std::cos(k * x) + 4 * std::cos(2 * k * y));
            });
        };
        QCOMPARE_LE(
            largestDifference(advanceVorticity(steady, forcing(-1.5), viscosity, 1), steady), 1e-4);
        QCOMPARE_GT(largestDifference(advanceVorticity(steady, forcing(1.5), viscosity, 1), steady),
                    1);
    }

    void darcyFlowConvergesAtSecondOrder()
    {
        const auto errorWith = [](int rows) {
            const auto on = [&](const auto& function) { return sampled(rows, 2 * rows, function); };
            const auto pressure = [](double x, double y) {
                return std::sin(pi * x / 2) * std::sin(pi * y);
            };
            const Field source = on([&](double x, double y) {
                return (1 + x) * 1.25 * pi * pi * pressure(x, y) -
                       pi / 2 * std::cos(pi * x / 2) * std::sin(pi * y);
            });
            return largestDifference(
                darcyPressure(on([](double x, double) { return 1 + x; }), source), on(pressure));
        };
        QCOMPARE_LE(errorWith(64), 3e-4);
        VERIFY_NEAR(errorWith(32) / errorWith(64), 4, 0.2);
    }

    void shrinkingIsPillows()
    {
        const Grid coarse{Axis::between(24, 0, 6), Axis::between(0, 32, 8)};
        QCOMPARE_LE(largestDifference(shrink(oracleField("fine"), Grid::plain(24, 32), coarse),
                                      oracleField("bicubic_down4_antialias")),
                    1e-3);
    }

    void simulatedFlowsAreStoredWholeAndSplitByCase()
    {
        const Scratch scratch;
        QCOMPARE(
            runProgram(
                "solarflow",
                QString("simulate --kind navier-stokes --samples 80 --scale 2 --out ns").split(' '),
                scratch.path())
                .errors,
            "");
        const StoredDataset stored(scratch / "ns");
        const auto fresh = openDataset("simulated:80:0:navier-stokes:2");
        QVERIFY(stored.description().simulated && !stored.description().isGeographic());
        QCOMPARE(largestDifference(*stored.load(37).reference, *fresh->load(37).reference), 0);
        QCOMPARE(stored.load(37).coarse.rows(), 32);
        QCOMPARE(stored.indices(Split::Test).size() % 16, 0);
        QVERIFY(!stored.indices(Split::Validation).empty());
        QCOMPARE(NetcdfFile(scratch / "ns/tile_01.nc", NetcdfFile::Mode::Read)
                     .dimensions("vorticity_reference"),
                 (std::vector<std::string>{"sample", "y", "x"}));

        const Sample darcy = openDataset("simulated:1:0:darcy")->load(0);
        QCOMPARE(std::pair(darcy.baseline.columns(), darcy.coarse.columns()), std::pair(128, 32));
        VERIFY_CONTAINS(errorOf([] { openDataset("simulated:1:0:waves"); }), "navier-stokes");
    }

    void arraysOfEveryLayoutGiveTheSameSamples()
    {
        const Scratch scratch;
        const std::vector<std::vector<size_t>> shapes{
            {6, 13, 18}, {6, 1, 13, 18}, {2, 3, 13, 18, 1}};
        for (size_t i = 0; i < 2 * shapes.size(); ++i) {
            const fs::path file = scratch / (std::to_string(i) + (i % 2 == 0 ? ".NPY" : ".hdf5"));
            if (i % 2 == 0)
                writeCountingNpy(file, shapes[i / 2]);
            else
                writeCountingHdf5(file, {{"nu", {6, 13, 18}}, {"tensor", shapes[i / 2]}});
            importFiles({file}, {scratch / "data", true});
            const StoredDataset data(scratch / "data");
            const Sample sample = data.load(4);
            QCOMPARE(data.samples().size(), 6);
            QCOMPARE(sample.site.grid, Grid::plain(12, 16));
            QCOMPARE((*sample.reference)(2, 5), (4 * 13 + 2) * 18 + 5);
            QCOMPARE(sample.interval, i < 4 ? Interval::ofCase(4, 0) : Interval::ofCase(1, 1));
        }
    }

    void imagesAreTakenWholeOrInSquaresOrAsCoarse()
    {
        const Scratch scratch;
        fs::create_directory(scratch / "in");
        writeRampImage(scratch / "in/a.png", 40, 50);
        writeRampImage(scratch / "in/b.JPG", 32, 24);
        const auto imported = [&](const ImportOptions& options) {
            importFiles({scratch / "in"}, {scratch / "data", true}, options);
            return StoredDataset(scratch / "data");
        };
        const Sample png = imported({}).load(0);
        QCOMPARE(png.site.name, "a");
        QCOMPARE((std::array{(*png.reference)(7, 9, 0), (*png.reference)(7, 9, 1),
                             (*png.reference)(7, 9, 2)}),
                 (std::array{7 / 255.F, 9 / 255.F, 200 / 255.F}));
        VERIFY_NEAR((*imported({}).load(1).reference)(7, 9, 2), 200 / 255.0, 0.02);

        QCOMPARE(imported(withSettings({{"crop", "16"}})).samples().size(), 2 * 3 + 2);
        QCOMPARE((*StoredDataset(scratch / "data").load(5).reference)(0, 0, 1), 33 / 255.F);
        const Sample enlarged =
            imported(withSettings({{"scale", "2.5"}}, {.reference = "none"})).load(0);
        QCOMPARE(enlarged.site.grid, Grid::plain(100, 125));
        QVERIFY(!enlarged.reference && enlarged.coarse(7, 9, 1) == 9 / 255.F);
    }

    void badStacksAreRefusedByNameAndLeaveNothing()
    {
        const Scratch scratch;
        const auto refusal = [&](const std::string& name, const ImportOptions& options = {}) {
            const QString message =
                errorOf([&] { importFiles({scratch / name}, {scratch / "data"}, options); });
            return scratch.entries().filter("data").isEmpty() ? message : "left something";
        };
        writeCountingNpy(scratch / "a.npy", {2, 16, 16});
        writeCountingHdf5(scratch / "a.h5", {{"u", {2, 16, 16}}, {"v", {2, 16, 16}}});
        writeRampImage(scratch / "a.png", 64, 64);
        writeRampImage(scratch / "a.jpg", 64, 64);
        VERIFY_CONTAINS(refusal("a.h5"), "has the arrays u, v");
        VERIFY_CONTAINS(refusal("a.npy", withSettings({{"crop", "17"}})), "smaller --crop");
        VERIFY_CONTAINS(refusal("a.npy", withSettings({{"scale", "16"}})), "smaller --scale");
        VERIFY_CONTAINS(refusal("a.npy", {.name = "a b"}), "cannot be named");
        VERIFY_CONTAINS(refusal("", {.array = "u"}), "Import them apart");
        for (const char* name : {"a.npy", "a.h5", "a.png", "a.jpg"}) {
            cutInHalf(scratch / name);
            VERIFY_CONTAINS(refusal(name), name);
            for (const char* content : {"some words", ""}) {
                writeFile(scratch / name, content);
                VERIFY_CONTAINS(refusal(name), name);
            }
        }
        writeCountingNpy(scratch / "b.npy", {2, 16, 16, 3});
        VERIFY_CONTAINS(refusal("b.npy"), "has the shape (2, 16, 16, 3)");
    }

    void realDarcyFieldsAndSet5Import()
    {
        REQUIRE_REAL_DATA();
        const Scratch scratch;
        QCOMPARE(importFiles({realData() / "darcy"}, {scratch / "darcy"}).samples, 1100);
        importFiles({realData() / "set5"}, {scratch / "set5"});
        const StoredDataset set5(scratch / "set5");
        double psnr = 0;
        for (size_t i = 0; i < 5; ++i) {
            const Sample sample = set5.load(i);
            psnr -=
                20 * std::log10(ErrorSums::between(sample.baseline, *sample.reference).rmse()) / 5;
        }
        VERIFY_NEAR(psnr, 26.699, 0.005); // Pillow's, on the three bands as floats.
    }
};

QTEST_GUILESS_MAIN(FieldsTest)
#include "FieldsTest.moc"
