#include "inference/Perception.h"
#include "formats/Files.h"
#include "formats/PickledTensors.h"
#include "formats/PublishedWeights.h"
#include "inference/Weights.h"
#include "networks/Inception.h"
#include "networks/Lpips.h"
#include "support/Tensors.h"

#include "evaluation/Evaluation.h"
#include "evaluation/Measures.h"
#include "support/TinyData.h"

#include <numbers>

using namespace solarflow;

namespace {

/// From tests/data/perceptual.py.
Json published()
{
    return Json::parse(contentOf(sourceFolder() / "tests/data/perceptual.json"));
}

double relativeError(const Tensor& features, const char* key)
{
    const Tensor wanted = torch::tensor(published()[key].get<std::vector<float>>());
    return largestDifference(features.flatten().slice(0, 0, {}, 32), wanted) /
           wanted.max().item<double>();
}

FeatureCloud cloudOf(const Field& rows, size_t copies = 1)
{
    return {copies * rows.rows(), [&](size_t i) {
                const auto row =
                    rows.values().subspan(i % rows.rows() * rows.columns(), rows.columns());
                return std::vector(row.begin(), row.end());
            }};
}

} // namespace

class PerceptionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const auto write = [this](const nn::Module& network, const PublishedFile& file) {
            giveSeededWeights(network, std::numbers::sqrt2);
            saveTensors(m_weights / file.name, namedParameters(network), {});
        };
        write(Lpips(), vggFile);
        write(Inception(Inception::Graph::Torchvision), torchvisionInceptionFile);
        fs::copy(sourceFolder() / "tests/data/lpips_channels.pth", m_weights / lpipsFile.name);
        m_perception = Perception(m_weights.path(), Device());
    }

    void networksMatchThePublishedCode()
    {
        const Field target = oracleField("target");
        const double wanted = published()["lpips"];
        VERIFY_NEAR(m_perception.distanceFrom(target, 1000)(oracleField("pred")), wanted,
                    1e-4 * wanted);
        QVERIFY(!m_perception.isFidStandard());
        QCOMPARE_LE(relativeError(torch::tensor(m_perception.features(target, target, 1000)),
                                  "inception_torchvision"),
                    1e-4);

        const torch::NoGradGuard noGradients;
        const Inception standard(Inception::Graph::TensorFlow);
        giveSeededWeights(standard, std::numbers::sqrt2);
        const Tensor picture =
            ((asTensor(target) / 1000).clamp(0, 1) * 2 - 1).expand({1, 3, -1, -1});
        QCOMPARE_LE(relativeError(standard.forward(picture), "inception_tensorflow"), 1e-4);
    }

    void frechetDistanceMatchesSciPyAtAnyRankAndCount()
    {
        for (const std::string kind : {"full", "deficient"})
            VERIFY_NEAR(cloudOf(oracleField("feat_" + kind + "_a"))
                            .distanceTo(cloudOf(oracleField("feat_" + kind + "_b"))),
                        oracle()["values"]["frechet_" + kind]["value"], 1e-7);

        // Copies leave the mean as it is, and scale the covariance by (N - 1) / (N - 1 / copies).
        const Field rows = oracleField("feat_full_a");
        const auto trace = asTensor(rows).to(at::kDouble).var(2).sum().item<double>();
        VERIFY_NEAR(cloudOf(rows, 25).distanceTo(cloudOf(rows)),
                    trace * std::pow(1 - std::sqrt(199 / 199.96), 2), 1e-9);
    }

    void maskedCellsChangeNeither()
    {
        Field target = oracleField("target");
        const Field prediction = oracleField("pred");
        Field changed = prediction;
        for (size_t i = 0; i < 500; ++i) {
            target[i] = missing;
            changed[i] = 0;
        }
        const auto distance = m_perception.distanceFrom(target, 1000);
        QCOMPARE(distance(changed), distance(prediction));
        QCOMPARE_GT(distance(changed), 0);
        QVERIFY(m_perception.features(changed, target, 1000) ==
                m_perception.features(prediction, target, 1000));
    }

    void scoresAreAddedToCachedOnesAndNeverMadeUp()
    {
        const auto data = std::make_shared<TinyData>(3);
        const Predictor bicubic(Model::withoutWeights("bicubic", Device()), *data);
        const Results without =
            evaluate({&bicubic, 1}, data, {{}, Perception(m_weights / "absent", Device())});
        QVERIFY(std::isnan(without.models[0].fid));
        QCOMPARE(std::ranges::count(measuresOf(without), "lpips", &Measure::key), 0);

        const Results with = evaluate({&bicubic, 1}, data, {{}, m_perception});
        QCOMPARE(
            with.scenes[1]->scores[0]->lpips,
            m_perception.distanceFrom(*data->stored[1].reference, 1000)(data->stored[1].baseline));
        QCOMPARE_GT(with.models[0].fid, 0);
        QCOMPARE(
            largestDifference(*with.sites.at(0).meanErrors[0], *without.sites.at(0).meanErrors[0]),
            0);
        QCOMPARE(evaluate({&bicubic, 1}, data, {{}, m_perception}).models[0].fid,
                 with.models[0].fid);
    }

    void damagedWeightsAreNamed()
    {
        const Scratch scratch;
        const std::string whole = contentOf(m_weights / lpipsFile.name);
        for (size_t length = 1; length < whole.size(); length += 97) {
            writeFile(scratch / "cut.pth", whole.substr(0, length));
            VERIFY_CONTAINS(errorOf([&] { readLegacyWeights(scratch / "cut.pth"); }),
                            "cut.pth is damaged");
        }
    }

    void aFetchIsCheckedAndLeavesNothingIfItFails()
    {
        const Scratch scratch;
        writeFile(scratch / "published", "abc");
        const std::string url = "file://" + (scratch / "published").string();
        const auto failureOf = [&](const std::string& from, const char* checksum) {
            return errorOf([&] {
                fetch({"", "mine", from.c_str(), checksum}, scratch / "kept", ignoreProgress);
            });
        };
        VERIFY_CONTAINS(failureOf(url, "00"), "does not match its checksum");
        VERIFY_CONTAINS(failureOf(url + "-absent", "ba7816bf"), "Cannot fetch");
        QCOMPARE(scratch.entries(), QStringList{"published"});
        QCOMPARE(failureOf(url, "ba7816bf"), "no error");
        QCOMPARE(contentOf(scratch / "kept/mine"), "abc");
    }

private:
    Scratch m_weights;
    Perception m_perception;
};

QTEST_GUILESS_MAIN(PerceptionTest)
#include "PerceptionTest.moc"
