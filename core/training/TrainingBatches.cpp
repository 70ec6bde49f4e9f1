#include "training/TrainingBatches.h"

#include "inference/Batches.h"

namespace solarflow {
namespace {

/// A crop that is mostly sea teaches little, so a few more are tried.
constexpr int cropAttempts = 4;

Cell drawCorner(const Sample& sample, int rows, int columns, Random random)
{
    const Grid& grid = sample.site.grid;
    // Corners are drawn from a wider range and pushed back in, or edge cells would seldom be seen.
    const auto draw = [&random](int size, int whole) {
        return std::clamp(int(random.uniform(-size / 4.0, whole - size * 0.75)), 0, whole - size);
    };
    Cell corner;
    for (int attempt = 0; attempt < cropAttempts; ++attempt) {
        corner = {draw(rows, grid.rows()), draw(columns, grid.columns())};
        if (!sample.reference ||
            isValid((*sample.reference)(corner.row + rows / 2, corner.column + columns / 2)))
            break;
    }
    return corner;
}

} // namespace

TrainingBatches::TrainingBatches(const RunPlan& plan, const SampleSource& data, ModelCard card)
    : m_data(data), m_card(std::move(card)), m_indices(plan.trainingSamples(data)),
      m_random(plan.settings.integer("seed")), m_batchSize(plan.settings.integer("batch"))
{
    // Sites may differ in size, and a batch has one.
    const int crop = plan.settings.integer("crop");
    m_rows = m_columns = crop > 0 ? crop : std::numeric_limits<int>::max();
    for (const Site& site : data.description().sites) {
        m_rows = std::min(m_rows, site.grid.rows());
        m_columns = std::min(m_columns, site.grid.columns());
    }
}

Batch TrainingBatches::at(int step) const
{
    std::vector<Batch> crops;
    std::vector<size_t> order;
    for (size_t slot = 0; slot < m_batchSize; ++slot) {
        const size_t draw = step * m_batchSize + slot;
        if (slot == 0 || draw % m_indices.size() == 0) {
            order = m_indices;
            m_random.fork("epoch").fork(draw / m_indices.size()).shuffle(order);
        }
        const Sample sample = m_data.load(order[draw % order.size()]);
        const Cell corner = drawCorner(sample, m_rows, m_columns, m_random.fork("crop").fork(draw));
        crops.push_back(transformed(encode(m_card, {&sample, 1}), [&](const Tensor& whole) {
            return whole.narrow(2, corner.row, m_rows).narrow(3, corner.column, m_columns);
        }));
    }
    return concatenate(crops);
}

Noise TrainingBatches::noiseAt(int step) const
{
    std::vector<Random> generators;
    generators.reserve(m_batchSize);
    for (size_t slot = 0; slot < m_batchSize; ++slot)
        generators.push_back(m_random.fork("noise").fork(step * m_batchSize + slot));
    return Noise(std::move(generators));
}

} // namespace solarflow
