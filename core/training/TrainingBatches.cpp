#include "training/TrainingBatches.h"

#include "field/Filters.h"
#include "inference/Batches.h"

#include <numbers>

namespace solarflow {
namespace {

/// A crop that is mostly sea teaches little, so a few more are tried.
constexpr int cropAttempts = 4;

/// Its row and column are multiples of `scale`.
Cell drawCorner(const Sample& sample, int rows, int columns, int scale, Random random)
{
    const Grid& grid = sample.site.grid;
    // Corners are drawn from a wider range and pushed back in, or edge cells would seldom be seen.
    const auto draw = [&](int size, int whole) {
        return std::clamp(int(random.uniform(-size / 4.0, whole - size * 0.75)), 0, whole - size) /
               scale * scale;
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

/// Gaps are too rare in most data to learn from, and where there is one the answer is often missing
/// too.
void cutHole(Sample& sample, Cell centre, double radius)
{
    for (auto& [channel, field] : sample.conditions)
        for (int row = 0; row < field.rows() && !channel.coarse; ++row)
            for (int column = 0; column < field.columns(); ++column)
                if (const int down = row - centre.row, right = column - centre.column;
                    down * down + right * right < radius * radius)
                    field(row, column) = missing;
}

/// The sides of real clouds are lit or shaded whatever reaches the ground. A model that has never
/// seen that judges a scene's calibration by its brightest cells.
void addGlints(Sample& sample, double largest, Random random)
{
    // A third of the crops stay as they are.
    const double deviation = largest * random.uniform(-0.5, 1);
    if (deviation <= 0)
        return;
    constexpr double radius = 1.5;
    Field noise(sample.site.grid);
    random.fillNormal(noise.values());
    noise = blur(noise, radius);
    // Blurring has divided the noise's deviation by this much.
    const auto gain = float(deviation * 2 * radius / std::numbers::inv_sqrtpi);
    for (auto& [channel, field] : sample.conditions)
        if (!channel.coarse && channel.quantity.standardName == "toa_bidirectional_reflectance")
            for (size_t i = 0; i < field.size(); ++i)
                field[i] *= 1 + gain * noise[i];
}

} // namespace

TrainingBatches::TrainingBatches(const RunPlan& plan, const SampleSource& data, ModelCard card,
                                 const Team& team, FrozenBases bases)
    : m_data(data), m_card(std::move(card)), m_team(team), m_bases(std::move(bases)),
      m_indices(plan.trainingSamples(data)), m_random(plan.settings.integer("seed")),
      m_batchSize(plan.settings.integer("batch")), m_holes(plan.settings.number("holes")),
      m_glints(plan.settings.number("glints"))
{
    // Sites may differ in size, and a batch has one.
    const int crop = plan.settings.integer("crop");
    m_rows = m_columns = crop > 0 ? crop : std::numeric_limits<int>::max();
    for (const Site& site : data.description().sites) {
        m_rows = std::min(m_rows, site.grid.rows());
        m_columns = std::min(m_columns, site.grid.columns());
    }
    // A method that enlarges needs whole coarse cells.
    const int scale = m_card.shape().scale;
    for (int* side : {&m_rows, &m_columns})
        *side = std::max(*side / scale, 1) * scale;
}

std::vector<size_t> TrainingBatches::drawsAt(int step) const
{
    std::vector<size_t> draws;
    for (size_t slot = m_team.rank(); slot < m_batchSize; slot += m_team.size())
        draws.push_back(step * m_batchSize + slot);
    return draws;
}

Batch TrainingBatches::at(int step) const
{
    std::vector<Batch> crops;
    std::vector<size_t> order;
    std::optional<size_t> epochOfOrder;
    for (const size_t draw : drawsAt(step)) {
        if (const size_t epoch = draw / m_indices.size();
            std::exchange(epochOfOrder, epoch) != epoch) {
            order = m_indices;
            m_random.fork("epoch").fork(epoch).shuffle(order);
        }
        const size_t index = order[draw % order.size()];
        Sample sample = m_data.load(index);
        const Cell corner = drawCorner(sample, m_rows, m_columns, m_card.shape().scale,
                                       m_random.fork("crop").fork(draw));
        // A cached base has seen what a hole would hide, and a refiner would learn to rely on that.
        if (Random random = m_random.fork("hole").fork(draw);
            m_bases.empty() && random.chance(m_holes)) {
            const Cell centre{corner.row + int(random.below(m_rows)),
                              corner.column + int(random.below(m_columns))};
            cutHole(sample, centre, random.uniform(1, std::min(m_rows, m_columns) / 4.0));
        }
        if (m_bases.empty())
            addGlints(sample, m_glints, m_random.fork("glints").fork(draw));
        Batch batch = encode(m_card, {&sample, 1});
        if (!m_bases.empty())
            batch.base = m_bases.at(index);
        crops.push_back(transformed(batch, [&](const Tensor& whole) {
            return whole.narrow(2, corner.row, m_rows).narrow(3, corner.column, m_columns);
        }));
    }
    return concatenate(crops);
}

Noise TrainingBatches::noiseAt(int step) const
{
    std::vector<Random> generators;
    for (const size_t draw : drawsAt(step))
        generators.push_back(m_random.fork("noise").fork(draw));
    return Noise(std::move(generators));
}

} // namespace solarflow
