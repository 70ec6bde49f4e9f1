// Compares a GPU with the CPU, for every method and shipped model, or for those that are named as
// arguments. It prints each difference, and fails if one is too large.

#include "dataset/OpenDataset.h"
#include "inference/Batches.h"
#include "inference/ModelLibrary.h"
#include "inference/Predictor.h"
#include "inference/Runtime.h"
#include "methods/Registry.h"
#include "training/Learner.h"
#include "training/NewModel.h"
#include "training/TrainingBatches.h"

#include <format>
#include <iostream>

using namespace solarflow;

namespace {

constexpr int skipped = 77;
/// cuDNN multiplies fp32 with 10 bits of mantissa, and bf16 has 7.
constexpr double fp32Limit = 0.005;
constexpr double bf16Limit = 0.05;

class Checks
{
public:
    explicit Checks(Device gpu) : m_gpu(std::move(gpu)) {}

    bool passed() const { return m_passed; }

    void method(const std::string& name, Preset preset, const SampleSource& data)
    {
        attempt(std::format("{}, {}, {}", name, preset == Preset::Paper ? "paper" : "compact",
                            data.name()),
                [&] { comparePredictions(compareLearning(name, preset, data), data, {}); });
    }

    void shippedModel(const std::string& name, const SampleSource& data)
    {
        const Model model = openModel(name, Device());
        attempt(name + ", shipped", [&] { comparePredictions(model, data, {}); });
        attempt(name + ", shipped, in windows",
                [&] { comparePredictions(model, data, {{"window", "64"}}); });
    }

private:
    void attempt(const std::string& title, const std::function<void()>& check)
    {
        m_line = title + ":";
        try {
            check();
        } catch (const std::exception& failure) {
            note(describe(failure).english(), false);
        }
        std::cout << m_line << '\n' << std::flush;
    }

    void note(const std::string& finding, bool isGood)
    {
        m_line += "  " + finding + (isGood ? "" : " FAILED");
        m_passed &= isGood;
    }

    void note(const std::string& what, double difference, double limit)
    {
        note(std::format("{} {:.0e}", what, difference), difference <= limit);
    }

    /// The loss after two updates, in a run's last stage. Returns what the CPU learned.
    Model compareLearning(const std::string& name, Preset preset, const SampleSource& data)
    {
        RunPlan plan = planRun(name, preset);
        plan.usesAllSamples = true;
        plan.settings.set({{"batch", "2"}, {"crop", "32"}, {"schedule", "constant"}});
        const Model initial = newModel(plan, data, nullptr, ignoreProgress, trialSamples);
        const TrainingBatches batches(plan, data, initial.card());
        const auto learn = [&](const Device& device, const std::string& precision) {
            plan.settings.set({{"precision", precision}});
            Learner learner(initial, plan.settings, device);
            double loss = 0;
            for (int step = 97; step < 100; ++step) {
                Batch batch = onDevice(batches.at(step), device);
                Noise noise = batches.noiseAt(step);
                batch.base =
                    learner.average().method().frozenBase(batch.inputs, noise, plan.settings);
                loss = learner.learn(batch, noise, step, 100);
            }
            return std::pair(loss, learner.average());
        };
        const auto [loss, model] = learn(Device(), "fp32");
        note("loss", std::abs(learn(m_gpu, "fp32").first / loss - 1), fp32Limit);
        note("in bf16", std::abs(learn(m_gpu, "bf16").first / loss - 1), bf16Limit);
        return model;
    }

    /// The GPU predicts one sample three times, which records a graph, and then another.
    void comparePredictions(const Model& model, const SampleSource& data, SettingValues settings)
    {
        const std::vector samples{data.load(0), data.load(data.samples().size() - 1)};
        const Predictor cpu(model, data, {.overrides = settings});
        const std::array expected{levelsOf(cpu, samples[0]), levelsOf(cpu, samples[1])};
        const Model copy(model.name(), model.card(), m_gpu);
        copyParameters(model.method(), copy.method());
        for (const auto& [arithmetic, limit] :
             {std::pair("fp32", fp32Limit), {"bf16", bf16Limit}}) {
            settings["arithmetic"] = arithmetic;
            const Predictor gpu(copy, data, {.overrides = settings});
            Tensor worst = at::zeros({});
            for (const int i : {0, 0, 0, 1})
                worst = worst.maximum((levelsOf(gpu, samples[i]) - expected.at(i)).norm() /
                                      std::sqrt(expected.at(i).numel()));
            note(arithmetic, worst.item<double>(), limit);
            note("graph", copy.runtime().replays());
        }
    }

    /// Their departures from the baseline, in units of the model's typical one.
    static Tensor levelsOf(const Predictor& predictor, const Sample& sample)
    {
        const std::vector<Estimates> estimates = predictor.estimate({&sample, 1});
        std::vector<Tensor> levels;
        for (const Step& level : estimates.front().levels)
            levels.push_back(toTensor(level.field - sample.baseline));
        return at::cat(levels) / predictor.model().card().residual.deviation;
    }

    Device m_gpu;
    std::string m_line;
    bool m_passed = true;
};

} // namespace

int main(int argc, char** argv)
try {
    const Device gpu("auto");
    if (!gpu.isGpu()) {
        std::cout << "This build finds no GPU.\n";
        return skipped;
    }
    const auto isWanted = [names = std::span(argv, argc).subspan(1)](const std::string& name) {
        return names.empty() || std::ranges::contains(names, name);
    };
    const auto skies = openDataset("simulated:6:77");
    const auto flows = openDataset("simulated:3:77:navier-stokes");
    Checks checks(gpu);
    for (const MethodEntry& method : allMethods()) {
        if (!method.learns() || !isWanted(method.name))
            continue;
        checks.method(method.name, Preset::Compact, *skies);
        checks.method(method.name, Preset::Compact, *flows);
        checks.method(method.name, Preset::Paper, *flows);
    }
    for (const auto& data : {skies, flows})
        for (const std::string& name : shippedModelsFor(*data))
            if (name != baselineModelName && isWanted(name))
                checks.shippedModel(name, *data);
    return checks.passed() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << describe(failure).english() << '\n';
    return 1;
}
