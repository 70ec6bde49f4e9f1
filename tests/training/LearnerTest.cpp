#include "training/Learner.h"
#include "inference/Batches.h"
#include "support/Tensors.h"
#include "support/TinyData.h"
#include "training/Muon.h"
#include "training/NewModel.h"

#include <torch/nn/utils/clip_grad.h>
#include <torch/optim/adamw.h>

using namespace solarflow;

class LearnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void stepsAsLibTorchsAdamWDoes()
    {
        const TinyData data;
        const RunPlan plan = tinyPlan({{"optimiser", "adamw"},
                                       {"schedule", "constant"},
                                       {"encoder_share", "0"},
                                       {"weight_decay", "0.1"},
                                       {"generator_rate", "0.1"},
                                       {"clip_norm", "0.01"},
                                       {"average_decay", "0"}});
        const Model model = newModel(plan, data, nullptr, ignoreProgress);
        const Batch batch = encode(model.card(), std::span(data.stored).first(2));
        Learner learner(model, plan.settings, Device());

        std::vector<torch::optim::AdamW> optimizers;
        optimizers.reserve(2);
        for (const auto& [name, rate] : {std::pair("generator", 0.001), {"refiner", 0.01}})
            optimizers.emplace_back(model.method().named_children()[name]->parameters(),
                                    torch::optim::AdamWOptions(rate).weight_decay(0.1));
        for (int step = 0; step < 3; ++step) {
            Noise noise = seededNoise(2, step);
            Noise same = noise;
            learner.learn(batch, noise, step, 3);
            model.method().zero_grad();
            model.method().loss(onDevice(batch, Device()), same, plan.settings, 0).backward();
            for (torch::optim::AdamW& optimizer : optimizers) {
                torch::nn::utils::clip_grad_norm_(optimizer.param_groups()[0].params(), 0.01);
                optimizer.step();
            }
        }
        const NamedTensors ours = namedParameters(learner.average().method());
        for (const auto& [name, theirs] : namedParameters(model.method()))
            QCOMPARE_LE(largestDifference(ours.at(name), theirs), 2e-5);
    }

    void muonEvensOutSingularValuesAndKeepsTheirVectors()
    {
        Random random(3);
        for (int trial = 0; trial < 12; ++trial) {
            const auto rank = int64_t(1 + random.below(16));
            const auto basis = [&](const char* name) {
                return std::get<0>(
                    at::linalg_qr(seededValues(name, {16 + int64_t(random.below(60)), rank})));
            };
            const Tensor left = basis("left");
            const Tensor right = basis("right");
            const Tensor sizes = at::logspace(0, -2, rank) * std::pow(10, random.uniform(-6, 3));
            const Tensor inBases =
                left.t().mm(orthogonalised((left * sizes).mm(right.t()))).mm(right);
            QCOMPARE_LE(largestDifference(inBases, inBases.diag().diag()), 1e-3);
            QCOMPARE_LE(largestDifference(inBases.diag(), at::ones({rank})), 0.35);
        }
        QVERIFY(at::equal(orthogonalised(at::zeros({16, 20})), at::zeros({16, 20})));
    }

    void muonStepsDownhillAsFarAtAnySizeOfGradient()
    {
        for (const double size : {1e-4, 1.0, 1e4}) {
            const Tensor weights = at::zeros({16, 24, 3, 3});
            weights.mutable_grad() = size * seededValues("gradient", weights.sizes());
            QVERIFY(suitsMuon(weights));
            takeMuonStep(weights, at::zeros_like(weights), 0.01, 0);
            VERIFY_NEAR(weights.square().mean().sqrt().item<double>(), 0.002, 0.0005);
            QCOMPARE_LT(at::cosine_similarity(weights.flatten(), weights.grad().flatten(), 0)
                            .item<double>(),
                        -0.9);
        }
        QVERIFY(!suitsMuon(at::zeros({64})) && !suitsMuon(at::zeros({1, 64, 3, 3})));
    }
};

QTEST_GUILESS_MAIN(LearnerTest)
#include "LearnerTest.moc"
