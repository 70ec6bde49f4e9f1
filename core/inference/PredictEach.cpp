#include "field/Prefetcher.h"
#include "inference/Predictor.h"
#include "networks/Conv.h"

#include <malloc.h>

namespace solarflow {
namespace {

/// What is kept of each sample splits the space that its fields freed, so that the next ones do not
/// fit there, and the process would grow by a field for every other sample.
void returnFreePages(size_t samplesDone)
{
    if (samplesDone % 64 == 63)
        malloc_trim(0);
}

/// For each sample, each predictor's.
std::vector<std::vector<Estimates>> estimateAll(std::span<const Predictor> predictors,
                                                std::span<const Sample> samples,
                                                const std::function<void()>& check)
{
    std::vector<std::vector<Estimates>> bySample(samples.size());
    for (const Predictor& predictor : predictors) {
        std::vector<Estimates> estimates = predictor.estimate(samples, check);
        for (size_t i = 0; i < samples.size(); ++i)
            bySample[i].push_back(std::move(estimates[i]));
    }
    return bySample;
}

/// 0 on the CPU, where batches gain nothing.
size_t cellsPerBatch(const Device& device)
{
    // Twice what the paper's U-Net holds at once, and no more tiles than fill any GPU.
    constexpr size_t bytesPerCell = 12'000;
    constexpr size_t most = 32UL * 120 * 120;
    return device.isGpu()
               ? std::min(device.freeBytes().value_or(most * bytesPerCell) / bytesPerCell, most)
               : 0;
}

/// A small network on a tile has too little work in each layer to share among cores.
bool suitsOneCore(std::span<const Predictor> predictors, const SampleSource& data)
{
    const auto isSmall = [](const Predictor& predictor) {
        return !predictor.model().device().isGpu() &&
               predictor.model().parameterCount() < 2'000'000;
    };
    const auto isTile = [](const Site& site) {
        return long(site.grid.rows()) * site.grid.columns() <= 256L * 256;
    };
    return std::ranges::all_of(predictors, isSmall) &&
           std::ranges::all_of(data.description().sites, isTile);
}

void predictOnACoreEach(std::span<const Predictor> predictors, const SampleSource& data,
                        const std::vector<size_t>& indices, const PredictionSink& sink,
                        const Progress& progress)
{
    const auto predict = [&](size_t i) {
        at::internal::lazy_init_num_threads();
        leaveOtherCores();
        Sample sample = data.load(indices[i]);
        std::vector<Estimates> estimates =
            std::move(estimateAll(predictors, {&sample, 1}, [] {}).front());
        return std::pair(std::move(sample), std::move(estimates));
    };
    // One more is under way than it prefetches.
    Prefetcher<std::pair<Sample, std::vector<Estimates>>> workers(0, indices.size(), predict,
                                                                  at::get_num_threads() - 1);
    for (size_t i = 0; i < indices.size(); ++i) {
        progress(Text::tr("Predicting"), i, indices.size());
        auto [sample, estimates] = workers.next();
        sink(indices[i], sample, std::move(estimates));
        returnFreePages(i);
    }
}

} // namespace

std::vector<size_t> requireSamples(const SampleSource& data, std::optional<Split> split)
{
    std::vector<size_t> indices = data.indices(split);
    if (indices.empty())
        throw Error(Text::tr("%1 has no %2 samples. Choose another split, or all.")
                        .arg(data.name(), splitKey(*split)));
    return indices;
}

void predictEach(std::span<const Predictor> predictors, const SampleSource& data,
                 const std::vector<size_t>& indices, const PredictionSink& sink,
                 const Progress& progress)
{
    if (at::get_num_threads() > 1 && std::ssize(indices) >= at::get_num_threads() &&
        suitsOneCore(predictors, data)) {
        predictOnACoreEach(predictors, data, indices, sink, progress);
        return;
    }
    const size_t batchCells = cellsPerBatch(predictors.front().model().device());
    Prefetcher<Sample> loader(
        0, indices.size(), [&](size_t i) { return data.load(indices[i]); },
        batchCells > 0 ? 32 : 1);
    const auto sizeOf = [&](size_t i) {
        const Grid& grid = data.description().sites[data.samples()[indices[i]].site].grid;
        return std::pair(grid.rows(), grid.columns());
    };
    for (size_t first = 0; first < indices.size();) {
        const auto report = [&] { progress(Text::tr("Predicting"), first, indices.size()); };
        report();
        std::vector<Sample> samples;
        do
            samples.push_back(loader.next());
        while (first + samples.size() < indices.size() &&
               sizeOf(first + samples.size()) == sizeOf(first) &&
               (samples.size() + 1) * samples.front().baseline.size() <= batchCells);
        std::vector<std::vector<Estimates>> bySample = estimateAll(predictors, samples, report);
        for (size_t i = 0; i < samples.size(); ++i) {
            sink(indices[first], samples[i], std::move(bySample[i]));
            returnFreePages(first++);
        }
    }
}

} // namespace solarflow
