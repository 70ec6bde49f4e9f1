#include "networks/ConditionEncoder.h"
#include "networks/SolarUNet.h"
#include "support/Tensors.h"

using namespace solarflow;

class NetworksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void solarUNetIsThePapers_data()
    {
        QTest::addColumn<int>("inputs");
        QTest::addColumn<int>("parameters");
        QTest::newRow("model_solar_generator") << 11 << 33'984'321;
        QTest::newRow("model_solar_refiner") << 12 << 33'984'897;
    }

    void solarUNetIsThePapers()
    {
        QFETCH(int, inputs);
        const torch::NoGradGuard noGradients;
        SolarUNet network(inputs, 1, {64, 128, 256, 512}, 2);
        QCOMPARE(network.parameters().size(), 196);
        QTEST(int(at::flatten_dense_tensors(network.parameters()).numel()), "parameters");

        giveSeededWeights(network);
        const Tensor expected = asTensor(oracleField(QTest::currentDataTag()));
        const Tensor output =
            network.forward(seededValues("input", {1, inputs, 24, 32}), torch::tensor({374.625F}));
        QCOMPARE_LE(largestDifference(output, expected),
                    1e-4 * expected.abs().max().item<double>());
    }

    void networksKeepAnySize()
    {
        const torch::NoGradGuard noGradients;
        SolarUNet unet(3, 2, {16, 16, 32}, 1);
        ConditionEncoder encoder(3, 2, {8, 8, 8}, 1);
        Random random(2);
        for (int trial = 0; trial < 8; ++trial) {
            const auto rows = int64_t(4 + random.below(20));
            const auto columns = int64_t(4 + random.below(20));
            const Tensor input = seededValues("input", {2, 3, rows, columns});
            QVERIFY(unet.forward(input, torch::zeros(2)).sizes().equals({2, 2, rows, columns}));
            QVERIFY(encoder.forward(input).guess.sizes().equals({2, 2, rows, columns}));
        }
        VERIFY_CONTAINS(errorOf([&] { unet.forward(torch::zeros({1, 3, 3, 9}), torch::zeros(1)); }),
                        "at least 4 x 4");
    }

    void encoderSeesOnlyANeighbourhood()
    {
        const torch::NoGradGuard noGradients;
        ConditionEncoder encoder(3, 1, {8, 8, 8}, 1);
        giveSeededWeights(encoder);
        const Tensor input = seededValues("input", {1, 3, 9, 80});
        const Tensor whole = encoder.forward(input).guess.slice(3, 0, 16);
        QCOMPARE_LE(
            largestDifference(whole, encoder.forward(input.slice(3, 0, 45)).guess.slice(3, 0, 16)),
            1e-4);
    }
};

QTEST_GUILESS_MAIN(NetworksTest)
#include "NetworksTest.moc"
