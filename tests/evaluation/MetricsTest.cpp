#include "evaluation/Metrics.h"
#include "evaluation/Evaluation.h"
#include "support/Support.h"
#include "support/TinyData.h"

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
        const Field all = oracleField("aux");
        std::vector<Field> channels(all.bands(), Field(all.rows(), all.columns()));
        for (size_t i = 0; i < all.size(); ++i)
            channels[i / channels[0].size()][i % channels[0].size()] = all[i];
        VERIFY_NEAR(meanSobelGradient(channels), expected("sobel_scipy"), 1e-8);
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

    void summariesPoolCellsNotSamples()
    {
        TinyData data(2);
        for (const int i : {0, 1}) {
            Sample& sample = data.stored[i];
            sample.baseline = Field(sample.site.grid, 100);
            sample.reference = Field(sample.site.grid, i == 0 ? 110 : 140);
        }
        std::ranges::fill(data.stored[1].reference->values().first(280), missing);
        const Predictor bicubic(Model::withoutWeights("bicubic", Device()), data);
        QCOMPARE(summarise(evaluate({&bicubic, 1}, data, {0, 1}), 0).levels.back().mae(), 20);
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "MetricsTest.moc"
