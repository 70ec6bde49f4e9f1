#include "inference/Batches.h"

#include "field/Filters.h"

namespace solarflow {
namespace {

// Plain loops, since loader threads that used LibTorch's would each start a pool of their own.

void standardise(const Field& field, const Moments& moments, float absent, std::span<float> into)
{
    const auto mean = float(moments.mean);
    const auto scale = float(1 / moments.deviation);
    for (size_t i = 0; i < field.size(); ++i)
        into[i] = ((isValid(field[i]) ? field[i] : absent) - mean) * scale;
}

Field repeated(const Field& coarse, int scale)
{
    Field fine(scale * coarse.rows(), scale * coarse.columns(), 0, coarse.bands());
    for (int band = 0; band < fine.bands(); ++band)
        for (int row = 0; row < fine.rows(); ++row)
            for (int column = 0; column < fine.columns(); ++column)
                fine(row, column, band) = coarse(row / scale, column / scale, band);
    return fine;
}

Field conditionsOf(const ModelCard& card, const Sample& sample)
{
    const Site& site = sample.site;
    const MethodShape shape = card.shape();
    Field conditions(site.grid, 0, shape.conditions);
    const size_t cells = size_t(conditions.rows()) * conditions.columns();
    const auto map = [&](size_t number) { return conditions.values().subspan(number * cells); };

    if (card.channels.empty() && card.baseline)
        standardise(shape.scale > 1 ? repeated(sample.coarse, shape.scale)
                                    : fillGaps(sample.baseline),
                    *card.baseline, card.baseline->mean, map(0));
    const bool fills = card.settings.choice("gaps") != "zero";
    for (size_t channel = 0; channel < card.channels.size(); ++channel) {
        const auto& [quantity, moments] = card.channels[channel];
        Field field = sample.condition(quantity.name);
        if (card.marksGaps()) {
            const std::span gaps = map(card.channels.size());
            for (size_t i = 0; i < cells; ++i)
                gaps[i] = isValid(field[i]) ? gaps[i] : 1;
        }
        if (fills)
            field = fillGaps(std::move(field));
        standardise(field, moments, fills ? moments.mean : 0, map(channel));
    }
    if (findMethod(card.method).input == MethodInput::ChannelsAndScales) {
        const auto octaves = [&](Axis Grid::* axis) {
            return float(std::log2((site.coarseGrid.*axis).step / (site.grid.*axis).step));
        };
        std::ranges::fill(map(shape.conditions - 2), octaves(&Grid::latitude));
        std::ranges::fill(map(shape.conditions - 1), octaves(&Grid::longitude));
    }
    return conditions;
}

Batch encodeOne(const ModelCard& card, const Sample& sample)
{
    Field baseline = sample.baseline;
    Field residual(sample.site.grid, 0, baseline.bands());
    Field mask = residual;
    for (size_t i = 0; i < baseline.size(); ++i) {
        const float difference = sample.reference ? (*sample.reference)[i] - baseline[i] : missing;
        mask[i] = isValid(difference);
        residual[i] =
            isValid(difference) ? (difference - card.residual.mean) / card.residual.deviation : 0;
        baseline[i] = isValid(baseline[i]) ? baseline[i] / card.residual.deviation : 0;
    }
    return {{toTensor(conditionsOf(card, sample)), toTensor(baseline)},
            toTensor(residual),
            toTensor(mask)};
}

} // namespace

Tensor toTensor(const Field& field)
{
    const Tensor tensor = torch::empty({1, field.bands(), field.rows(), field.columns()});
    std::ranges::copy(field.values(), tensor.data_ptr<float>());
    return tensor;
}

Batch encode(const ModelCard& card, std::span<const Sample> samples)
{
    std::vector<Batch> batches;
    for (const Sample& sample : samples)
        batches.push_back(encodeOne(card, sample));
    return concatenate(batches);
}

Batch concatenate(const std::vector<Batch>& batches)
{
    if (batches.size() == 1)
        return batches.front();
    const auto join = [&](const auto& part) {
        std::vector<Tensor> parts(batches.size());
        std::ranges::transform(batches, parts.begin(), part);
        return parts.front().defined() ? at::cat(parts) : Tensor();
    };
    return {{join([](const Batch& batch) { return batch.inputs.conditions; }),
             join([](const Batch& batch) { return batch.inputs.baseline; })},
            join(std::mem_fn(&Batch::residual)),
            join(std::mem_fn(&Batch::mask)),
            join(std::mem_fn(&Batch::base))};
}

Batch transformed(const Batch& batch, const std::function<Tensor(const Tensor&)>& function)
{
    return {{function(batch.inputs.conditions), function(batch.inputs.baseline)},
            function(batch.residual),
            function(batch.mask),
            batch.base.defined() ? function(batch.base) : Tensor(),
            batch.counts};
}

Tensor onDevice(const Tensor& maps, const Device& device)
{
    // From pinned memory, the copy overlaps with the work that is already queued.
    const Tensor source = device.isGpu() && maps.is_cpu() ? maps.contiguous().pin_memory() : maps;
    return source.to(at::Device(device.name()), at::kFloat, true)
        .contiguous(at::MemoryFormat::ChannelsLast);
}

Batch onDevice(const Batch& batch, const Device& device)
{
    return transformed(batch, [&](const Tensor& maps) { return onDevice(maps, device); });
}

Field decode(const ModelCard& card, const Tensor& residual, const Sample& sample)
{
    const Tensor rowMajor = residual.to(at::kFloat).contiguous();
    const auto* values = rowMajor.const_data_ptr<float>();
    const auto mean = float(card.residual.mean);
    const auto deviation = float(card.residual.deviation);
    Field field = sample.baseline;
    for (size_t i = 0; i < field.size(); ++i)
        field[i] += deviation * values[i] + mean;
    return field;
}

} // namespace solarflow
