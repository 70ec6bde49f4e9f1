#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "evaluation/Breakdown.h"
#include "evaluation/Evaluation.h"
#include "inference/Batches.h"
#include "inference/ModelLibrary.h"
#include "support/Tensors.h"

using namespace solarflow;

namespace {

/// No shipped model was trained or tuned on this weather.
constexpr uint64_t newSeed = 77;

std::vector<double> maeByLevel(const std::string& model, const SampleSource& data)
{
    const Predictor predictor(openModel(model, Device()), data);
    return solarflow::maeByLevel(evaluate({&predictor, 1}, {std::shared_ptr<void>(), &data}), 0);
}

/// For every 23rd valid cell: all products of up to three of the model's own inputs, and the
/// answer.
std::pair<Tensor, Tensor> cubicTerms(const ModelCard& card, const SampleSource& data, size_t count)
{
    std::vector<Tensor> rows;
    for (const size_t index : spreadOver(data.indices({}), count)) {
        const Sample sample = data.load(index);
        const Batch batch = encode(card, {&sample, 1});
        const Tensor cells =
            at::cat({batch.mask, batch.inputs.conditions, batch.residual}, 1)[0].flatten(1).t();
        rows.push_back(cells.index({cells.select(1, 0) > 0}).slice(0, 0, {}, 23).to(at::kDouble));
    }
    const Tensor table = at::cat(rows);
    const int64_t inputs = table.size(1) - 1;
    std::vector<Tensor> terms;
    for (int64_t i = 0; i < inputs; ++i)
        for (int64_t j = i; j < inputs; ++j)
            terms.push_back(table.slice(1, i, i + 1) * table.slice(1, j, j + 1) *
                            table.slice(1, j, inputs));
    return {at::cat(terms, 1), table.select(1, inputs)};
}

/// Fitted by least squares to other scenes than it is scored on, as the model was.
double cubicRegressionMae(const SampleSource& data)
{
    const ModelCard card = openModel(defaultModelName, Device()).card();
    const auto [x, y] = cubicTerms(card, SimulatedSkies(1200, 1), 400);
    const Tensor weights =
        at::linalg_solve(x.t().mm(x) + at::eye(x.size(1), x.options()), x.t().mv(y));
    const auto [terms, answers] = cubicTerms(card, data, data.samples().size());
    return (terms.mv(weights) - answers).abs().mean().item<double>() * card.residual.deviation;
}

} // namespace

class ShippedModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyModelSaysThatItLearnedFromSimulation()
    {
        QCOMPARE(shippedModelNames().front(), defaultModelName);
        for (const std::string& name : shippedModelNames()) {
            const ModelCard card = openModel(name, Device()).card();
            QCOMPARE(card.learnedFromSimulation(), name != "bicubic");
            QVERIFY(std::ranges::all_of(card.history, &TrainingRecord::simulated));
        }
    }

    void refinesNewSimulatedScenes()
    {
        const SimulatedSkies data(132, newSeed);
        const std::vector<double> levels = maeByLevel(defaultModelName, data);
        const double bicubic = maeByLevel("bicubic", data).back();
        const double cubic = cubicRegressionMae(data);
        qInfo("MAE: generator %.2f, result %.2f, cubic regression %.2f, bicubic %.2f",
              levels.front(), levels.back(), cubic, bicubic);
        QCOMPARE(levels.size(), 9);
        QCOMPARE_LE(levels.back(), bicubic / 4);
        QCOMPARE_LE(levels.back(), 0.9 * cubic);
        QCOMPARE_LT(levels.back(), levels.front());
        for (size_t k = 1; k < levels.size(); ++k)
            QCOMPARE_LE(levels[k], 1.01 * levels[k - 1]);
    }

    void transfersToTheRealHour()
    {
        REQUIRE_REAL_DATA();
        const Scratch scratch;
        importBenchmark({realData() / "solarcube-sample"}, {scratch / "data"}, Pairing::Aligned);
        const std::vector<double> levels =
            maeByLevel(defaultModelName, StoredDataset(scratch / "data"));
        QCOMPARE_LE(levels.back(), 40);
        QCOMPARE_LE(std::ranges::max(levels), 1.03 * levels.front());
    }

    void aGapLeavesNoHalo()
    {
        const SimulatedSkies data(36, newSeed);
        const Predictor predictor(openModel(defaultModelName, Device()), data);
        const auto distance = [](size_t cell) {
            return std::hypot(int(cell / 120) - 50, int(cell % 120) - 70);
        };
        ErrorSums shift;
        for (const size_t index : spreadOver(data.indices({}), 12)) {
            std::vector<Sample> pair(2, data.load(index));
            for (auto& [channel, field] : pair[1].conditions)
                for (size_t i = 0; i < field.size() && !channel.coarse; ++i)
                    field[i] = distance(i) < 8 ? missing : field[i];
            const std::vector<Estimates> results = predictor.estimate(pair);
            QCOMPARE(results[1].result().validFraction(), 1);
            Field ring = results[0].result();
            for (size_t i = 0; i < ring.size(); ++i)
                ring[i] = distance(i) >= 8 && distance(i) < 11 ? ring[i] : missing;
            shift += ErrorSums::between(results[1].result(), ring);
        }
        qInfo("Beside a gap, the result moves by %.2f W/m2, and by %.2f on average", shift.mae(),
              shift.bias());
        QCOMPARE_LE(shift.mae(), 4);
        VERIFY_NEAR(shift.bias(), 0, 1.5);
    }
};

QTEST_GUILESS_MAIN(ShippedModelTest)
#include "ShippedModelTest.moc"
