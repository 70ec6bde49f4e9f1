#include "dataset/OpenDataset.h"
#include "dataset/StoredDataset.h"
#include "dataset/import/Importer.h"
#include "dataset/simulation/SimulatedSkies.h"
#include "evaluation/Breakdown.h"
#include "evaluation/Evaluation.h"
#include "inference/Batches.h"
#include "inference/ModelLibrary.h"
#include "inference/Windows.h"
#include "networks/Conv.h"
#include "support/Tensors.h"
#include "training/NewModel.h"

using namespace solarflow;

namespace {

/// No shipped model was trained or tuned on this weather.
constexpr uint64_t newSeed = 77;

std::vector<double> maeByLevel(const std::string& model, const SampleSource& data)
{
    const Predictor predictor(openModel(model, Device()), data);
    return solarflow::maeByLevel(evaluate({&predictor, 1}, {std::shared_ptr<void>(), &data}), 0);
}

void addSolarModels()
{
    QTest::addColumn<QString>("name");
    for (const std::string& name : shippedModelsFor(SimulatedSkies(1, newSeed)))
        QTest::newRow(name.c_str()) << name.c_str();
}

/// The last step, in the target's units.
Tensor residualInWindows(const Model& model, const Inputs& inputs, const SettingValues& overrides)
{
    Settings settings = model.card().settings;
    settings.set(overrides);
    const auto run = [&](const Inputs& window, Noise& noise, const StepSink& sink) {
        model.method().run(window, noise, settings, sink);
    };
    Noise noise = seededNoise(1);
    Tensor result;
    runInWindows(run, inputs, noise, WindowSize::of(settings),
                 std::vector(model.method().steps(settings).size(), true),
                 [&](const Tensor& step) { result = step; });
    return result * model.card().residual.deviation;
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
        importFiles({realData() / "solarcube-sample"}, {scratch / "data"});
        const std::vector<double> levels =
            maeByLevel(defaultModelName, StoredDataset(scratch / "data"));
        QCOMPARE_LE(levels.back(), 40);
        QCOMPARE_LE(std::ranges::max(levels), 1.03 * levels.front());
    }

    void galerkinFlowMoreThanHalvesTheErrorOnNewFlows()
    {
        const auto data = openDataset("simulated:32:77:navier-stokes:4");
        QCOMPARE(shippedModelsFor(*data).front(), "galerkinflow-navier-stokes");
        QCOMPARE_LT(maeByLevel("galerkinflow-navier-stokes", *data).back(),
                    maeByLevel("bicubic", *data).back() / 2);
    }

    void everyLevelMatchesLibTorchsKernels()
    {
        const SimulatedSkies data(3, newSeed);
        const std::vector samples{data.load(0)};
        RunPlan plan = planRun(defaultModelName, Preset::Paper);
        plan.usesAllSamples = true;
        for (const Model& model : {openModel(defaultModelName, Device()),
                                   newModel(plan, data, nullptr, ignoreProgress)}) {
            const Predictor predictor(model, data);
            const Trajectory ours = predictor.estimate(samples)[0].levels;
            const KernelScope plain = KernelScope::plain();
            const Trajectory wanted = predictor.estimate(samples)[0].levels;
            QCOMPARE(ours.size(), 9);
            double worst = 0;
            for (size_t level = 0; level < ours.size(); ++level) {
                const Field residual = wanted[level].field - samples[0].baseline;
                const auto [least, most] = std::ranges::minmax(residual.values());
                worst = std::max(worst, largestDifference(ours[level].field, wanted[level].field) /
                                            (most - least));
            }
            qInfo("Levels differ by %.1e of their residual's range", worst);
            QVERIFY(worst > 0 && worst <= 1e-3);
        }
    }

    void samplesOnACoreEachGiveWhatTheyGiveAlone()
    {
        const SimulatedSkies data(6, newSeed);
        const Predictor predictor(openModel(defaultModelName, Device()), data);
        const int threads = at::get_num_threads();
        at::set_num_threads(3);
        std::vector<Field> results;
        predictEach(
            {&predictor, 1}, data, data.indices({}),
            [&](size_t, const Sample&, const std::vector<Estimates>& all) {
                results.push_back(all[0].result());
            },
            ignoreProgress);
        at::set_num_threads(threads);
        for (size_t i = 0; i < 6; ++i)
            QCOMPARE_LE(
                largestDifference(results.at(i),
                                  predictor.estimate(std::vector{data.load(i)})[0].result()),
                0.01);
    }

    void windowsLeaveNoSeams()
    {
        const SimulatedSkies data(3, newSeed);
        const Model model = openModel(defaultModelName, Device());
        // Mirrored to several times the span of the model's context.
        const Batch batch =
            transformed(encode(model.card(), std::vector{data.load(0)}), [](const Tensor& maps) {
                return at::cat({maps, maps.flip(3)}, 3).repeat({1, 1, 1, 2});
            });
        const double seam =
            largestDifference(residualInWindows(model, batch.inputs, {{"window", "64"}}),
                              residualInWindows(model, batch.inputs, {{"window", "480"}}));
        qInfo("Windows change no cell by more than %.2f W/m2", seam);
        QVERIFY(seam > 0 && seam < 3);
    }

    void aWideGridLosesNothingToItsWindows_data() { addSolarModels(); }

    void aWideGridLosesNothingToItsWindows()
    {
        QFETCH(QString, name);
        const Model model = openModel(name.toStdString(), Device());
        const SimulatedSkies data(132, newSeed);
        std::vector<Sample> samples;
        for (const size_t index : spreadOver(data.indices({}), 9))
            samples.push_back(data.load(index));
        const Batch mosaic = transformed(encode(model.card(), samples), [](const Tensor& maps) {
            return maps.unflatten(0, {3, 3}).permute({2, 0, 3, 1, 4}).reshape({1, -1, 360, 360});
        });
        const auto errorWith = [&](const SettingValues& overrides) {
            const Tensor error = residualInWindows(model, mosaic.inputs, overrides) -
                                 mosaic.residual * model.card().residual.deviation;
            return (error.abs() * mosaic.mask).mean().item<double>();
        };
        QCOMPARE_LE(errorWith({}), 1.02 * errorWith({{"window", "120"}}));
    }

    void windowsAreNoMoreAndNoLongerThanNeeded()
    {
        const auto lengthsOver = [](int64_t cells, WindowSize size) {
            std::vector<int64_t> lengths;
            const auto note = [&](const Inputs& inputs, Noise&, const StepSink& sink) {
                lengths.push_back(inputs.baseline.size(3));
                sink(inputs.baseline);
            };
            const Tensor row = at::zeros({1, 1, 1, cells});
            Noise noise = seededNoise(1);
            runInWindows(note, {row, row}, noise, size, {true}, [](const Tensor&) {});
            return lengths;
        };
        using Lengths = std::vector<int64_t>;
        QCOMPARE(lengthsOver(512, {384, 64}), Lengths{512});
        QCOMPARE(lengthsOver(600, {384, 64}), Lengths(2, 384));
        QCOMPARE(lengthsOver(1200, {384, 64}), Lengths(3, 512));
        QCOMPARE(lengthsOver(400, {384, 0}), Lengths(2, 224));
        QCOMPARE(lengthsOver(160, {120, 0}), Lengths(2, 120));
    }

    void windowsCoverAnyGridWithOneNoise()
    {
        Random random(2);
        for (int trial = 0; trial < 40; ++trial) {
            const WindowSize size{64 + int(random.below(40)), trial % 2 * int(random.below(40))};
            const Tensor values = seededValues(
                "grid", {2, 1, 1 + int64_t(random.below(300)), 1 + int64_t(random.below(300))});
            const auto addNoise = [&](const Inputs& inputs, Noise& noise, const StepSink& sink) {
                QCOMPARE_LT(std::max(inputs.baseline.size(2), inputs.baseline.size(3)),
                            size.side + 2 * size.margin + 8);
                sink(noise.normal(inputs.baseline));
                sink(inputs.conditions + noise.normal(inputs.baseline));
            };
            Noise forWhole = seededNoise(2);
            forWhole.normal(values);
            Noise forWindows = seededNoise(2);
            std::vector<Tensor> steps;
            runInWindows(addNoise, {values, values}, forWindows, size, {false, true},
                         [&](const Tensor& step) { steps.push_back(step); });
            QVERIFY(!steps.at(0).defined());
            QCOMPARE_LE(largestDifference(steps.at(1), values + forWhole.normal(values)), 1e-5);
        }
    }

    void aGapLeavesNoHalo_data() { addSolarModels(); }

    void aGapLeavesNoHalo()
    {
        QFETCH(QString, name);
        const SimulatedSkies data(36, newSeed);
        const Predictor predictor(openModel(name.toStdString(), Device()), data);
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
