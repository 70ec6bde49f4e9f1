#include "dataset/DatasetWriter.h"
#include "dataset/Geography.h"
#include "dataset/Splits.h"
#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "dataset/simulation/Sun.h"
#include "evaluation/Metrics.h"
#include "evaluation/Statistics.h"
#include "field/ErrorSums.h"
#include "formats/NetcdfFile.h"
#include "support/Support.h"

using namespace solarflow;

namespace {

/// The fall of power with wavenumber between 30 and 3 cells, as an exponent.
double spectralSlope(const Field& field)
{
    const Spectrum spectrum = radialSpectrum(field, field);
    std::vector<double> x;
    std::vector<double> y;
    for (size_t i = 0; i < spectrum.power.size(); ++i)
        if (spectrum.wavelengths[i] >= 3 && spectrum.wavelengths[i] <= 30) {
            x.push_back(std::log(spectrum.wavelengths[i]));
            y.push_back(std::log(spectrum.power[i]));
        }
    double covariance = 0;
    double variance = 0;
    for (size_t i = 0; i < x.size(); ++i) {
        covariance += (x[i] - mean(x)) * y[i];
        variance += (x[i] - mean(x)) * x[i];
    }
    return covariance / variance;
}

double correlation(const Field& a, const Field& b)
{
    std::vector<double> x;
    std::vector<double> y;
    for (size_t i = 0; i < a.size(); ++i)
        if (isValid(a[i] + b[i])) {
            x.push_back(a[i]);
            y.push_back(b[i]);
        }
    return pearson(x, y);
}

/// GOES-16's blue band, averaged from 1 km to 5 km.
Field goesReflectance()
{
    const NetcdfFile file(
        realData() /
            "satellite/"
            "OR_ABI-L2-CMIPM1-M3C01_G16_s20171931811268_e20171931811326_c20171931811382.nc",
        NetcdfFile::Mode::Read);
    Field field(200, 200);
    std::vector<float> line(1000);
    for (int row = 0; row < 1000; ++row) {
        file.readRecord("CMI", row, line);
        for (int column = 0; column < 1000; ++column)
            field(row / 5, column / 5) += line[column];
    }
    return field;
}

const std::vector<Sample>& someSamples()
{
    static const std::vector<Sample> samples = [] {
        const SimulatedSkies skies(132, 11);
        std::vector<Sample> all;
        for (const size_t index : skies.indices({}))
            all.push_back(skies.load(index));
        return all;
    }();
    return samples;
}

} // namespace

class SimulatorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void placesTheSunAsPvlibDoes()
    {
        const Json cases = oracle()["sun"];
        for (const Json& known : cases) {
            const QDateTime time =
                QDateTime::fromString(QString::fromStdString(known["utc"]), Qt::ISODate);
            const SunDirection sun = Sun(timeFromSeconds(time.toSecsSinceEpoch()))
                                         .from(known["latitude"], known["longitude"]);
            VERIFY_NEAR(sun.zenith(), known["zenith"], 0.02);
            // An azimuth means ever less towards the zenith.
            VERIFY_NEAR(sun.azimuth(), known["azimuth"], 0.02 / std::hypot(sun.east, sun.north));
        }
    }

    void knowsLandFromSea()
    {
        const auto isLand = [](double latitude, double longitude) {
            return landMask({{latitude, -0.05, 1}, {longitude, 0.05, 1}})[0] == 1;
        };
        QVERIFY(isLand(48.3, -105.1) && isLand(-23.8, 133.9) && isLand(67, 181));
        QVERIFY(!isLand(37, -73) && !isLand(-12.5, 128) && !isLand(0, 181));
    }

    void splitsByWholeDays()
    {
        Random random(5);
        for (int trial = 0; trial < 60; ++trial) {
            const size_t days = trial < 50 ? 1 + trial / 4 : 365;
            std::vector<SampleInfo> samples;
            for (size_t day = 0; day < days; ++day)
                for (size_t hour = random.below(12); hour < 12; ++hour)
                    samples.push_back({int(hour % 3), Interval::hourFrom(Time(
                                                          std::chrono::hours(24 * day + hour)))});
            assignSplits(samples);

            std::map<Day, Split> splitOfDay;
            std::map<Split, double> shares;
            for (const SampleInfo& sample : samples) {
                QCOMPARE(splitOfDay.try_emplace(sample.interval.day(), sample.split).first->second,
                         sample.split);
                shares[sample.split] += 1.0 / double(samples.size());
            }
            QCOMPARE(shares.size(), days < fewestDaysToSplit ? 1 : 3);
            QVERIFY(shares.contains(Split::Test));
            if (days == 365) {
                VERIFY_NEAR(shares[Split::Train], 0.7, 0.01);
                VERIFY_NEAR(shares[Split::Test], 0.2, 0.01);
            }
        }
    }

    void fillsEverySplitFrom24Samples()
    {
        for (size_t count = 24; count < 34; ++count) {
            const SimulatedSkies skies(count, count);
            QCOMPARE(skies.samples().size(), count);
            for (const Split split : {Split::Train, Split::Validation, Split::Test})
                QVERIFY(!skies.indices(split).empty());
        }
    }

    void dependsOnTheSeedAloneAndSurvivesStoring()
    {
        const Scratch scratch;
        const SimulatedSkies skies(16, 4);
        storeDataset(SimulatedSkies(16, 4), {scratch / "data"}, ignoreProgress);
        const StoredDataset stored(scratch / "data");
        QVERIFY(stored.description().simulated);
        for (const size_t index : {0, 7, 15}) {
            const Sample a = skies.load(index);
            const Sample b = stored.load(index);
            QVERIFY(a.interval == b.interval && a.site.grid == b.site.grid);
            QCOMPARE(stored.samples()[index].split, skies.samples()[index].split);
            QCOMPARE(largestDifference(*a.reference, *b.reference), 0);
            for (const Channel& channel : skies.description().channels)
                QCOMPARE(largestDifference(a.condition(channel.quantity.name),
                                           b.condition(channel.quantity.name)),
                         0);
        }
        QCOMPARE_GT(
            largestDifference(skies.load(0).baseline, SimulatedSkies(16, 5).load(0).baseline), 10);
    }

    void hasAReanalysisErrorsAndMovingClouds()
    {
        ErrorSums errors;
        std::vector<double> persistence;
        int withGaps = 0;
        const std::vector<Sample>& samples = someSamples();
        for (size_t i = 0; i < samples.size(); ++i) {
            errors += ErrorSums::between(samples[i].baseline, *samples[i].reference);
            withGaps += samples[i].condition("vis047").validFraction() < 1;
            if (i > 0 && samples[i].interval.start == samples[i - 1].interval.end)
                persistence.push_back(
                    correlation(samples[i].condition("ir133"), samples[i - 1].condition("ir133")));
            if (samples[i].site.code == "lrc")
                QCOMPARE_LT(samples[i].reference->validFraction(), 0.6);
        }
        VERIFY_NEAR(errors.mae(), 115, 35);
        VERIFY_NEAR(mean(persistence), 0.7, 0.2);
        VERIFY_NEAR(withGaps, 25, 20);
    }

    void hasSolarCubesPublishedMeans()
    {
        for (const auto& [name, published, tolerance] :
             {std::tuple("vis047", 0.56, 0.08), {"vis086", 0.55, 0.08}, {"ir133", 258.55, 4}}) {
            std::vector<double> means;
            for (const Sample& sample : someSamples())
                means.push_back(sample.condition(name).mean());
            VERIFY_NEAR(mean(means), published, tolerance);
        }
    }

    void hasTheSpectraOfRealClouds()
    {
        REQUIRE_REAL_DATA();
        const Scratch scratch;
        importFiles({realData() / "solarcube-sample"}, {scratch / "data"});
        const Sample real = StoredDataset(scratch / "data").load(0);
        const auto fieldOf = [](const Sample& sample, const std::string& name) {
            return name == "ssr" ? *sample.reference : sample.condition(name);
        };
        for (const auto& [name, field] : {std::pair("vis047", fieldOf(real, "vis047")),
                                          {"vis047", goesReflectance()},
                                          {"ir133", fieldOf(real, "ir133")},
                                          {"ssr", fieldOf(real, "ssr")}}) {
            std::vector<double> slopes;
            for (const Sample& sample : someSamples())
                slopes.push_back(spectralSlope(fieldOf(sample, name)));
            std::ranges::sort(slopes);
            const double low = slopes[slopes.size() / 20];
            const double high = slopes[slopes.size() * 19 / 20];
            qInfo("%s: real slope %.2f, simulated %.2f to %.2f", name, spectralSlope(field), low,
                  high);
            VERIFY_NEAR(spectralSlope(field), (low + high) / 2, (high - low) / 2);
        }
    }
};

QTEST_GUILESS_MAIN(SimulatorTest)
#include "SimulatorTest.moc"
