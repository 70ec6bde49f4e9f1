#include "evaluation/Metrics.h"
#include "evaluation/Measures.h"
#include "support/Support.h"

#include <numbers>

using namespace solarflow;

namespace {

Json expected(const char* name)
{
    return oracle()["values"][name]["value"];
}

Field maskedTarget()
{
    Field target = oracleField("target");
    const Field mask = oracleField("mask");
    for (size_t i = 0; i < target.size(); ++i)
        target[i] = mask[i] > 0 ? target[i] : missing;
    return target;
}

std::vector<double> rowOf(const Field& field, int row)
{
    const auto values = field.values().subspan(row * field.columns(), field.columns());
    return {values.begin(), values.end()};
}

std::vector<Field> bandsOf(const Field& all)
{
    std::vector<Field> bands(all.bands(), Field(all.rows(), all.columns()));
    for (size_t i = 0; i < all.size(); ++i)
        bands[i / bands[0].size()][i % bands[0].size()] = all[i];
    return bands;
}

/// A score as the tables give it.
double measured(const std::string& key, const std::vector<Field>& predictions,
                const std::vector<Field>& references, double range)
{
    const std::vector<Measure> measures = measuresOf({});
    const Measure& measure = *std::ranges::find(measures, key, &Measure::key);
    Ratio sum;
    for (size_t i = 0; i < references.size(); ++i) {
        const Sample sample{
            {.code = {},
             .name = {},
             .grid = {{0, -1, references[i].rows()}, {0, 1, references[i].columns()}}},
            {},
            {},
            references[i],
            {},
            references[i]};
        sum += measure.share(SceneFacts::of(sample),
                             Score::of({{{{}, predictions[i]}}}, references[i], range), range);
    }
    return measure.finish(sum.value());
}

SignedRankTest testOn(const char* name)
{
    const Field pairs = oracleField(name);
    std::vector<double> differences = rowOf(pairs, 0);
    std::ranges::transform(differences, rowOf(pairs, 1), differences.begin(), std::minus());
    return wilcoxon(differences);
}

} // namespace

class MetricsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void errorsMatchNumPy()
    {
        const Field prediction = oracleField("pred");
        QCOMPARE(ErrorSums::between(prediction, oracleField("target")).mae(),
                 expected("mae").get<double>());
        QCOMPARE(ErrorSums::between(prediction, oracleField("target")).rmse(),
                 expected("rmse").get<double>());
        QCOMPARE(ErrorSums::between(prediction, maskedTarget()).mae(),
                 expected("mae_masked").get<double>());
        QCOMPARE(ErrorSums::between(prediction, maskedTarget()).rmse(),
                 expected("rmse_masked").get<double>());
    }

    void ssimMatchesScikitImage()
    {
        VERIFY_NEAR(structuralSimilarity(oracleField("pred"), oracleField("target")),
                    expected("ssim_gaussian"), 1e-6);
        VERIFY_NEAR(structuralSimilarity(oracleField("rgb_pred"), oracleField("rgb_target"), 1),
                    expected("ssim_rgb_gaussian"), 1e-6);
    }

    void maskedCellsChangeNoScore()
    {
        const Field target = maskedTarget();
        const Field prediction = oracleField("pred");
        Field changed = prediction;
        for (size_t i = 0; i < target.size(); ++i)
            changed[i] += isValid(target[i]) ? 0 : 5000;
        QCOMPARE(structuralSimilarity(changed, target), structuralSimilarity(prediction, target));
        QCOMPARE(ErrorSums::between(changed, target).rmse(),
                 ErrorSums::between(prediction, target).rmse());
        QCOMPARE(radialSpectrum(changed, target).power, radialSpectrum(prediction, target).power);
    }

    void complexityMatchesSciPy()
    {
        VERIFY_NEAR(meanSobelGradient(bandsOf(oracleField("aux"))), expected("sobel_scipy"), 1e-8);
    }

    void spectrumFindsAWaveAndTheLevelOfNoise()
    {
        Field field(48, 80);
        for (size_t i = 0; i < field.size(); ++i)
            field[i] = std::sin(2 * std::numbers::pi * double(i % 80) / 8);
        const Spectrum wave = radialSpectrum(field, field);
        QCOMPARE(wave.wavelengths[std::ranges::max_element(wave.power) - wave.power.begin()], 8);
        Random(1).fillNormal(field.values());
        VERIFY_NEAR(mean(radialSpectrum(field, field).power), 1, 0.2);
    }

    void wilcoxonAndPearsonMatchSciPy()
    {
        for (const auto& [pairs, name] : {std::pair("w_small", "wilcoxon_exact"),
                                          {"w_small_ties", "wilcoxon_small_ties_zeros"},
                                          {"w_ties", "wilcoxon_ties_wilcox"},
                                          {"w_mild", "wilcoxon_400"}}) {
            QCOMPARE(testOn(pairs).statistic, expected(name)[0].get<double>());
            VERIFY_NEAR(testOn(pairs).log10P, std::log10(expected(name)[1].get<double>()), 1e-9);
        }
        VERIFY_NEAR(testOn("w_large").log10P, expected("wilcoxon_8994_log10p"), 1e-6);
        QCOMPARE(wilcoxon(std::vector(5, 0.0)).log10P, 0);
        const Field xy = oracleField("pearson_xy");
        VERIFY_NEAR(pearson(rowOf(xy, 0), rowOf(xy, 1)), expected("pearson")[0], 1e-9);
    }

    void tabulatedScoresMatchTheOracle()
    {
        const std::vector<Field> prediction{oracleField("pred")};
        const std::vector<Field> target{oracleField("target")};
        VERIFY_NEAR(measured("ssim_whole_image", prediction, target, 1000), expected("ssim_global"),
                    1e-9);
        VERIFY_NEAR(measured("psnr", prediction, target, 1000), expected("psnr"), 1e-8);
        VERIFY_NEAR(measured("psnr", {oracleField("rgb_pred")}, {oracleField("rgb_target")}, 1),
                    expected("psnr_rgb"), 1e-8);
        const std::vector<Field> predictions = bandsOf(oracleField("batch_pred"));
        const std::vector<Field> targets = bandsOf(oracleField("batch_target"));
        VERIFY_NEAR(measured("rmse", predictions, targets, 1), expected("rmse_pooled"), 1e-10);
        VERIFY_NEAR(measured("relative_l2", predictions, targets, 1), expected("relative_l2"),
                    1e-10);
    }

    void ensembleScoresMatchTheOracleAndKnownCases()
    {
        const Field truth = oracleField("crps_obs");
        const auto cells = double(truth.size());
        VERIFY_NEAR(EnsembleSums::between(bandsOf(oracleField("crps_members")), truth).crps / cells,
                    expected("crps_fair"), 1e-8);

        const std::vector<Field> members{Field(1, 1, 1), Field(1, 1, 3), Field(1, 1, 8)};
        const EnsembleSums sums = EnsembleSums::between(members, Field(1, 1, 3));
        VERIFY_NEAR(sums.variance, 13, 1e-5);
        QCOMPARE(sums.mean.bias(), 1);
        QCOMPARE(sums.ranks, (std::vector{0.0, 0.5, 0.5, 0.0}));
        QCOMPARE(EnsembleSums::between(std::vector(4, Field(1, 1, 5)), Field(1, 1, 3)).crps, 2.0);
    }

    void bootstrapIntervalsCoverTheTruth()
    {
        const Bootstrap bootstrap(60);
        Random random(3);
        int covered = 0;
        for (int trial = 0; trial < 400; ++trial) {
            std::vector<Ratio> days(bootstrap.blocks());
            std::ranges::generate(days, [&] { return Ratio{random.normal(), 1}; });
            const Estimate estimate = bootstrap.estimate(days);
            covered += estimate.low < 0 && estimate.high > 0;
        }
        VERIFY_NEAR(covered / 400.0, 0.95, 0.03);
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "MetricsTest.moc"
