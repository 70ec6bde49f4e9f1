#include "methods/Losses.h"
#include "methods/flow/FlowMatching.h"
#include "methods/flow/Refinement.h"
#include "networks/Layers.h"
#include "networks/Precision.h"
#include "support/Tensors.h"
#include "support/TinyData.h"

using namespace solarflow;

namespace {

Batch randomBatch(int count = 2)
{
    Noise noise = seededNoise(count, 9);
    const Tensor residual = noise.normal(torch::empty({count, 1, 8, 12}));
    return {{noise.normal(torch::empty({count, 3, 8, 12})), at::zeros_like(residual)},
            residual,
            at::ones_like(residual)};
}

/// Heads start at zero, which would hide the paths through them.
std::shared_ptr<Method> stirredMethod(const RunPlan& plan)
{
    auto method = createMethod(plan.method, {3, 1}, plan.settings, 1);
    Noise noise = seededNoise(1);
    for (const Tensor& parameter : method->parameters())
        parameter.detach().add_(noise.normal(parameter), 0.05);
    return method;
}

/// Of the loss, for the parameters whose names begin with `prefix`, as one vector.
Tensor gradientOf(const RunPlan& plan, const std::string& prefix)
{
    const auto method = stirredMethod(plan);
    Noise noise = seededNoise(2);
    Batch batch = randomBatch();
    batch.base = method->frozenBase(batch.inputs, noise, plan.settings);
    const Tensor loss = [&] {
        const MixedPrecision precision(at::kCPU, plan.settings.choice("precision") == "bf16");
        return method->loss(batch, noise, plan.settings, 0.99);
    }();
    loss.backward();
    std::vector<Tensor> parts;
    for (const auto& item : method->named_parameters())
        if (item.key().starts_with(prefix))
            parts.push_back(
                (item->grad().defined() ? item->grad() : at::zeros_like(*item)).flatten());
    return at::cat(parts);
}

std::vector<double> levelsFrom(const Correction& correct, const SettingValues& changes)
{
    std::vector<double> levels;
    refine(correct, torch::full({1, 1, 1, 1}, 8.0), tinyPlan(changes).settings,
           [&](const Tensor& level) { levels.push_back(level.item<double>()); });
    return levels;
}

} // namespace

class FlowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void lossesAreMeansOverValidCells()
    {
        const Tensor error = torch::tensor({1.F, -3.F, 100.F, 2.F, 7.F, 4.F}).view({1, 1, 2, 3});
        Batch batch;
        batch.mask = torch::tensor({1.F, 1.F, 0.F, 1.F, 1.F, 1.F}).view({1, 1, 2, 3});
        QCOMPARE(meanAbsolute(error, batch).item<float>(), 17.F / 5);
        QCOMPARE(meanSquare(error, batch).item<float>(), 79.F / 5);
        QCOMPARE(meanAbsoluteGradient(error, batch).item<float>(), (4.F + 5 + 3 + 1 + 10) / 5);
        batch.mask.zero_();
        QCOMPARE(meanAbsolute(error, batch).item<float>(), 0.F);
    }

    void solversMatchTheirClosedForms()
    {
        const VelocityField growth = [](const Tensor& state, const Tensor&) { return state; };
        const VelocityField clock = [](const Tensor&, const Tensor& time) { return asMaps(time); };
        const Tensor one = torch::ones({1, 1, 1, 1});
        VERIFY_NEAR(integrate(growth, one, 8, "euler").item<double>(), std::pow(1.125, 8), 1e-5);
        VERIFY_NEAR(integrate(growth, one, 4, "heun").item<double>(), std::pow(1.28125, 3) * 1.25,
                    1e-5);
        VERIFY_NEAR(integrate(clock, one, 8, "euler").item<double>(), 1 + 28.0 / 64, 1e-6);
    }

    void theTrueVelocityHasNoLoss()
    {
        const Batch batch = randomBatch();
        const VelocityField truth = [&](const Tensor& state, const Tensor& time) {
            return (batch.residual - state) / (1 - asMaps(time));
        };
        Noise noise = seededNoise(2);
        QCOMPARE_LE(flowLoss(truth, batch, noise).item<double>(), 1e-5);
        QCOMPARE_GT(
            flowLoss([](const Tensor& state, const Tensor&) { return 0 * state; }, batch, noise)
                .item<double>(),
            1);
    }

    void updateRulesFollowTheirEquations()
    {
        const Correction halve = [](const Tensor& state, const Tensor&, const Tensor&) {
            return state / 2;
        };
        QCOMPARE(levelsFrom(halve, {{"levels", "3"}}), (std::vector<double>{4, 2, 1}));
        QCOMPARE(levelsFrom(halve, {{"levels", "3"}, {"strength", "0.5"}}),
                 (std::vector<double>{6, 4.5, 3.375}));
        QCOMPARE(levelsFrom(halve, {{"levels", "3"}, {"update", "anchored"}}),
                 (std::vector<double>{4, 3, 1.5}));
    }

    void anUntrainedLevelGivesWhatItCorrects()
    {
        const Batch batch = randomBatch();
        const Encoding encoding{at::ones({2, 8, 8, 12}), 2 * batch.residual};
        const auto levelWith = [&](const char* corrects) {
            const Settings settings = tinyPlan({{"widths", "8"}, {"corrects", corrects}}).settings;
            const auto refiner = makeRefiner({3, 1}, settings, Refiner::Output::Estimate,
                                             Refiner::Encoder::Generators);
            return refiner->bind(batch.inputs.conditions, encoding,
                                 settings)(batch.residual, -batch.residual, at::zeros({2}));
        };
        QVERIFY(at::equal(levelWith("guess"), encoding.guess));
        QVERIFY(at::equal(levelWith("state"), batch.residual));
    }

    void pathStatesFollowEquations12To16()
    {
        constexpr int count = 64;
        const Batch batch = randomBatch(count);
        const Tensor base = batch.residual + 5;
        Tensor deviation;
        Tensor alpha;
        const Correction record = [&](const Tensor& state, const Tensor&, const Tensor& time) {
            alpha = time;
            deviation =
                (state - batch.residual - 5 * (1 - asMaps(time))).square().mean({1, 2, 3}).sqrt();
            return state;
        };
        Noise noise = seededNoise(count);
        refinementLoss(record, base, batch, noise,
                       planRun("solarflowrefiner", Preset::Paper).settings);
        QCOMPARE_LE(largestDifference(std::get<0>(at::_unique(alpha)), at::arange(8) / 7.0), 1e-6);
        QCOMPARE_LE(
            (deviation / (0.35 * at::pow(0.01 / 0.35, alpha)) - 1).abs().max().item<double>(), 0.3);
    }

    void refinementLossReachesTheGeneratorThroughTheSampler()
    {
        for (const char* states : {"path", "unrolled"}) {
            const SettingValues common{{"flow_weight", "0"}, {"states", states}, {"levels", "2"}};
            RunPlan plan = tinyPlan(common);
            // The head and the whole U-Net touch the refiner only by way of the sampler.
            QCOMPARE_GT(gradientOf(plan, "generator.head").norm().item<double>(), 1e-6);
            plan.settings.set({{"backbone", "unets"}, {"widths", "16"}});
            QCOMPARE_GT(gradientOf(plan, "generator").norm().item<double>(), 1e-6);
        }
    }

    void refinementLossNeverReachesAFrozenOrStoppedGenerator()
    {
        for (RunPlan plan : {tinyPlan({{"flow_weight", "0"}, {"coupling", "stopped"}}),
                             tinyPlan({}, "flowrefiner-pde"), tinyPlan({}, "flowrefiner-ode")}) {
            for (const char* backbone : {"shared", "unets"}) {
                plan.settings.set({{"backbone", backbone}, {"widths", "16"}});
                QCOMPARE(gradientOf(plan, "generator").abs().max().item<double>(), 0);
                QCOMPARE_GT(gradientOf(plan, "").norm().item<double>(), 1e-3);
            }
        }
    }

    void recomputingGivesTheSameGradients()
    {
        for (const auto& [precision, states] :
             {std::pair("fp32", "path"), {"fp32", "unrolled"}, {"bf16", "path"}}) {
            RunPlan plan = tinyPlan({{"backbone", "unets"},
                                     {"widths", "16,32"},
                                     {"flow_weight", "0"},
                                     {"levels", "2"},
                                     {"precision", precision},
                                     {"states", states},
                                     {"activations", "keep"}});
            const Tensor kept = gradientOf(plan, "generator");
            const Tensor keptOverall = gradientOf(plan, "");
            plan.settings.set({{"activations", "recompute"}});
            QCOMPARE_LE(largestDifference(gradientOf(plan, "generator"), kept),
                        1e-5 * kept.abs().max().item<double>());
            QCOMPARE_LE(largestDifference(gradientOf(plan, ""), keptOverall),
                        1e-5 * keptOverall.abs().max().item<double>());
        }
    }

    void bf16GradientsAreCloseToButNotFp32s()
    {
        const Tensor exact = gradientOf(tinyPlan(), "");
        const Tensor rough = gradientOf(tinyPlan({{"precision", "bf16"}}), "");
        QCOMPARE_GT(largestDifference(rough, exact), 0);
        QCOMPARE_LE((rough - exact).norm().item<double>(), 0.1 * exact.norm().item<double>());
    }

    void thePaperPresetIsThePapers()
    {
        const Settings settings = planRun("solarflowrefiner", Preset::Paper).settings;
        const std::map<std::string, double> appendixC{{"blocks", 2},
                                                      {"flow_steps", 8},
                                                      {"levels", 8},
                                                      {"sigma_max", 0.35},
                                                      {"sigma_min", 0.01},
                                                      {"strength", 1},
                                                      {"mse_weight", 0.1},
                                                      {"gradient_weight", 0.05},
                                                      {"flow_weight", 1},
                                                      {"learning_rate", 2e-5},
                                                      {"generator_rate", 0.1},
                                                      {"batch", 4},
                                                      {"weight_decay", 1e-4},
                                                      {"average_decay", 0.9999},
                                                      {"epochs", 100},
                                                      {"steps", 0},
                                                      {"crop", 0},
                                                      {"clip_norm", 1},
                                                      {"seed", 42}};
        for (const auto& [key, value] : appendixC)
            QCOMPARE(settings.number(key), value);
        QCOMPARE(settings.choice("update") + settings.choice("states") + settings.choice("solver"),
                 "literalpatheuler");
        const auto method = createMethod("solarflowrefiner", {10, 1}, settings, 0);
        QCOMPARE(at::flatten_dense_tensors(method->parameters()).numel(), 33'984'321 + 33'984'897);
    }
};

QTEST_GUILESS_MAIN(FlowTest)
#include "FlowTest.moc"
