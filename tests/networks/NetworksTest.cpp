#include "networks/ConditionEncoder.h"
#include "networks/Context.h"
#include "networks/SolarUNet.h"
#include "support/Tensors.h"

#include <torch/csrc/autograd/autograd.h>

using namespace solarflow;

class NetworksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void ourKernelsMatchLibTorchOnOddShapesWithGradients()
    {
        Random random(5);
        for (int trial = 0; trial < 120; ++trial) {
            const auto some = [&](int most) { return 1 + int64_t(random.below(most)); };
            const auto values = [&](at::IntArrayRef shape) {
                return seededValues(std::to_string(random.next()), shape).requires_grad_();
            };
            const auto kind = ConvolutionKind(std::max(trial % 4 - 1, 0));
            const int64_t side = std::array{1, 3, 4, 4}[trial % 4];
            const int64_t batch = some(3);
            const int64_t inputs = some(trial % 3 == 0 ? 9 : 70);
            const int64_t outputs = some(trial % 5 == 0 ? 150 : 40);
            const Tensor input =
                values({batch, inputs, 1 + some(40), 1 + some(trial % 7 == 0 ? 150 : 45)});
            const Tensor weight = kind == ConvolutionKind::Doubling
                                      ? values({inputs, outputs, side, side})
                                      : values({outputs, inputs, side, side});
            const Conv conv(weight, values({outputs}), kind);
            Around around{.activates = random.chance(0.5), .shift = values({batch, outputs})};
            if (random.chance(0.5))
                around.norm = nn::GroupNorm(inputs % 2 == 0 ? 2 : 1, inputs);
            else
                std::tie(around.scale, around.offset) =
                    std::pair(values({batch, inputs}), values({batch, inputs}));
            around.residual = values(conv(input).sizes());

            const auto withGradients = [&] {
                const Tensor output = conv(input, around);
                std::vector<Tensor> all =
                    torch::autograd::grad({output}, {input, weight}, {around.residual});
                all.push_back(output);
                return all;
            };
            std::vector<Tensor> wanted = [&] {
                const KernelScope plain = KernelScope::plain();
                return withGradients();
            }();
            std::vector<Tensor> ours = withGradients();
            const torch::NoGradGuard fused;
            ours.push_back(conv(input, around));
            wanted.push_back(wanted.back());
            for (size_t i = 0; i < ours.size(); ++i)
                QVERIFY2(largestDifference(ours[i], wanted[i]) <=
                             2e-5 * wanted[i].abs().max().item<double>(),
                         qPrintable(QString("trial %1, part %2").arg(trial).arg(i)));
        }
    }

    void ourKernelsGiveTheSameBitsForAnyThreadsOrBatchAndFollowTheirWeights()
    {
        const torch::NoGradGuard noGradients;
        const Tensor weight = seededValues("weight", {150, 20, 3, 3});
        const Conv conv(weight, torch::zeros({150}));
        const Tensor input = seededValues("input", {2, 20, 15, 17});
        KernelCache cache;
        const KernelScope scope(cache);
        const Tensor both = conv(input);
        const int threads = at::get_num_threads();
        at::set_num_threads(5);
        const Tensor second = conv(input.slice(0, 1));
        at::set_num_threads(threads);
        QVERIFY(at::equal(second, both.slice(0, 1)));
        weight.mul_(2);
        QVERIFY(at::equal(conv(input), 2 * both));
    }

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
        ConditionEncoder encoder(3, 2, {8, 8, 8}, 1, 16);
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
        ConditionEncoder encoder(3, 1, {8, 8, 8}, 1, 0);
        giveSeededWeights(encoder);
        const Tensor input = seededValues("input", {1, 3, 9, 80});
        const Tensor whole = encoder.forward(input).guess.slice(3, 0, 16);
        QCOMPARE_LE(
            largestDifference(whole, encoder.forward(input.slice(3, 0, 45)).guess.slice(3, 0, 16)),
            1e-4);
    }

    void contextStaysBoundedOnAbsurdInput()
    {
        Context context(4, 16, 1);
        giveSeededWeights(context);
        const Tensor features = 1e6 * seededValues("features", {1, 4, 24, 24});
        QCOMPARE_LE(context.forward(at::ones_like(features), features).abs().max().item<double>(),
                    5.001);
    }

    void contextIsThatOfTheNearestSquare()
    {
        const torch::NoGradGuard noGradients;
        // Squares of an even and of an odd number of patches.
        for (const int span : {32, 24}) {
            Context context(4, span, 1);
            giveSeededWeights(context);
            const Tensor features = seededValues("features", {2, 4, span, 80});
            const Tensor values = seededValues("values", features.sizes().vec());
            const Tensor whole = context.forward(values, features);
            const auto squareAt = [&](int64_t first) {
                return context.forward(values.narrow(3, first, span),
                                       features.narrow(3, first, span));
            };
            const int64_t half = span / 2;
            QCOMPARE_GT(largestDifference(whole.narrow(3, 0, span), squareAt(0)), 1e-3);
            QCOMPARE_LE(largestDifference(whole.slice(3, 0, half), squareAt(0).slice(3, 0, half)),
                        1e-5);
            QCOMPARE_LE(
                largestDifference(whole.slice(3, -half), squareAt(80 - span).slice(3, -half)),
                1e-5);
            QCOMPARE_LE(
                largestDifference(context.forward(values.flip(3), features.flip(3)), whole.flip(3)),
                1e-5);
        }
    }
};

QTEST_GUILESS_MAIN(NetworksTest)
#include "NetworksTest.moc"
