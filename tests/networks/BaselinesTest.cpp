#include "methods/Registry.h"
#include "methods/ResShiftSchedule.h"
#include "networks/GalerkinBlock.h"
#include "networks/Layers.h"
#include "networks/Network.h"
#include "support/Tensors.h"

using namespace solarflow;

namespace {

/// The network of a one-pass method's paper preset.
std::shared_ptr<Network> papersNetwork(const std::string& name, const MethodShape& shape,
                                       const SettingValues& changes = {})
{
    Settings settings(findMethod(name).settings, Preset::Paper);
    settings.set(changes);
    return std::dynamic_pointer_cast<Network>(
        createMethod(name, shape, settings, 0)->children()[0]);
}

int parameterCount(const nn::Module& module)
{
    int64_t count = 0;
    for (const Tensor& parameter : module.parameters())
        count += parameter.numel();
    return int(count);
}

double relativeError(const Tensor& output, const std::string& oracleName)
{
    const Tensor expected = asTensor(oracleField(oracleName));
    return largestDifference(output, expected) / expected.abs().max().item<double>();
}

} // namespace

class BaselinesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void networksAreTheOriginals_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QList<int>>("shape"); // Inputs, outputs, scale, rows and columns.
        QTest::addColumn<int>("parameters");
        QTest::newRow("model_edsr") << "edsr" << QList{10, 1, 1, 24, 30} << 1'225'025;
        QTest::newRow("model_rcan") << "rcan" << QList{10, 1, 1, 24, 30} << 1'382'017;
        QTest::newRow("model_swinir") << "swinir" << QList{10, 1, 1, 24, 30} << 899'917;
        QTest::newRow("model_hat") << "hat" << QList{10, 1, 1, 24, 30} << 375'755;
        QTest::newRow("model_rdn_x2") << "rdn" << QList{3, 3, 2, 8, 12} << 22'123'395;
        QTest::newRow("model_liif_edsr") << "liif" << QList{3, 3, 2, 8, 12} << 1'567'299;
        QTest::newRow("model_srno_edsr") << "srno" << QList{3, 3, 2, 8, 12} << 2'015'299;
        QTest::newRow("model_fno") << "fno" << QList{1, 1, 1, 32, 40} << 2'368'001;
        QTest::newRow("model_uno") << "uno" << QList{1, 1, 1, 64, 64} << 16'393'665;
    }

    void networksAreTheOriginals()
    {
        QFETCH(QString, method);
        QFETCH(QList<int>, shape);
        const torch::NoGradGuard noGradients;
        const auto network = papersNetwork(method.toStdString(), {shape[0], shape[1], shape[2]});
        QTEST(parameterCount(*network), "parameters");

        giveSeededWeights(*network);
        const Tensor input = seededValues("input", {1, shape[0], shape[3], shape[4]});
        Tensor output = network->forward(input, {});
        if (method == "srno")
            output += at::upsample_bilinear2d(input, output.sizes().slice(2), false);
        QCOMPARE_LE(relativeError(output, QTest::currentDataTag()), 1e-4);
    }

    void galerkinBlockIsTheOriginal()
    {
        const torch::NoGradGuard noGradients;
        const GalerkinBlock block(128, 8);
        QCOMPARE(parameterCount(block), 83'072);
        giveSeededWeights(block);
        QCOMPARE_LE(relativeError(block.forward(seededValues("input", {1, 128, 6, 8})),
                                  "model_galerkin_block"),
                    1e-4);
    }

    void otherSizesHaveTheOriginalsParameters()
    {
        const SettingValues classical{{"width", "180"}, {"groups", "6"}, {"attention_window", "8"}};
        QCOMPARE(parameterCount(*papersNetwork("swinir", {3, 3, 2}, classical)), 11'752'487);
        QCOMPARE(parameterCount(*papersNetwork("swinir", {3, 3, 4}, classical)), 11'900'199);
        QCOMPARE(parameterCount(*papersNetwork("rdn", {3, 3, 4})), 22'271'107);
        QCOMPARE(parameterCount(*papersNetwork("liif", {3, 3, 4}, {{"encoder", "rdn"}})),
                 22'320'835);
        QCOMPARE(parameterCount(*papersNetwork("srno", {3, 3, 4}, {{"encoder", "rdn"}})),
                 22'768'835);
        const Settings resShift(findMethod("resshift").settings, Preset::Paper);
        QCOMPARE(parameterCount(*createMethod("resshift", {10, 1}, resShift, 0)), 134'158'657);
    }

    void resShiftHasTheOriginalsSchedule()
    {
        const std::vector<double> eta = resShiftSchedule(15, 1);
        QCOMPARE(eta.size(), 16);
        for (const auto& [t, expected] : {std::pair(0, 0.0),
                                          {1, 0.0016},
                                          {2, 0.029301065247},
                                          {8, 0.293757916572},
                                          {15, 0.9801}})
            VERIFY_NEAR(eta[t], expected, 1e-11);
    }

    void everyMethodKeepsAnySizeAndTreatsSamplesApart()
    {
        const torch::NoGradGuard noGradients;
        Random random(3);
        for (const MethodEntry& entry : allMethods()) {
            const int scale = entry.input == MethodInput::Coarse ? 1 << random.below(3) : 1;
            const Settings settings(entry.settings, Preset::Compact);
            const auto method = createMethod(entry.name, {5, 3, scale}, settings, 0);
            const auto side = [&] { return int64_t(16 + scale * random.below(12)); };
            const Tensor conditions = seededValues("input", {2, 5, side(), side()});
            const auto resultOf = [&](int count) {
                std::vector<Tensor> steps;
                Noise noise = seededNoise(count);
                const Tensor own = conditions.slice(0, 0, count);
                method->run({own, own.slice(1, 0, 3)}, noise, settings,
                            [&](const Tensor& step) { steps.push_back(step); });
                return steps.size() == method->steps(settings).size() ? steps.back() : Tensor();
            };
            const Tensor both = resultOf(2);
            QVERIFY2(both.defined() && both.sizes() == conditions.slice(1, 0, 3).sizes() &&
                         largestDifference(both.slice(0, 0, 1), resultOf(1)) < 1e-4,
                     entry.name.c_str());
        }
    }

    void layersAreSkippedOnlyInTraining()
    {
        const torch::NoGradGuard noGradients;
        const auto network =
            papersNetwork("swinir", {1, 1},
                          {{"width", "12"}, {"groups", "1"}, {"depth", "2"}, {"drop_rate", "0.5"}});
        giveSeededWeights(*network);
        const Tensor input = seededValues("input", {1, 1, 7, 7});
        const auto drawing = [&](float value) {
            return network->forward(input, [value] { return torch::tensor({value}); });
        };
        const Tensor skipped = drawing(0.4F);
        QCOMPARE_GT(largestDifference(drawing(0.6F), skipped), 0.01);
        for (const char* last : {"attn.proj", "mlp.fc2"})
            for (const Tensor& parameter :
                 groupAt(*network, std::string("layers.0.residual_group.blocks.1.") + last)
                     .parameters())
                parameter.zero_();
        QCOMPARE_LE(largestDifference(network->forward(input, {}), skipped), 1e-5);
    }
};

QTEST_GUILESS_MAIN(BaselinesTest)
#include "BaselinesTest.moc"
