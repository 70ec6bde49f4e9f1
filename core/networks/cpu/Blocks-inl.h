// A convolution block by block, as Plan.h describes it. It is read once for each instruction set.

#if defined(SOLARFLOW_BLOCKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SOLARFLOW_BLOCKS_INL
#undef SOLARFLOW_BLOCKS_INL
#else
#define SOLARFLOW_BLOCKS_INL
#endif

#include "networks/cpu/Vectors-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace solarflow::cpu::HWY_NAMESPACE {

/// One thread's share of a convolution.
class Worker
{
public:
    Worker(const Job& job, const Layout& layout) : m_job(job), m_layout(layout) {}

    void run(const Block& block, std::pair<int, int> panels)
    {
        if (std::exchange(m_block, block) != block)
            readInputs();
        for (int panel = panels.first; panel < panels.second; ++panel) {
            const float* weights = aligned(m_job.packed.storage) +
                                   (block.phase * m_layout.panels + panel) * m_layout.panelSize;
            if (!m_layout.isWinograd)
                convolveDirectly(panel, weights);
            else if (m_layout.taps == 3)
                convolveTiles<4>(panel, weights);
            else
                convolveTiles<5>(panel, weights);
        }
    }

private:
    struct Buffers
    {
        std::vector<float> staged;
        std::vector<float> transformed;
        std::vector<float> products;
    };

    /// Where one vector of output channels goes, and what is added to it.
    struct Target
    {
        Vector bias;
        float* values;
        const float* residual;
        size_t rowStride;
        size_t columnStride;
        int channels;
        /// What is left of the maps from the block's corner.
        int rows;
        int columns;

        HWY_INLINE void write(Vector value, int row, int column) const
        {
            if (row >= rows || column >= columns)
                return;
            const size_t place = row * rowStride + column * columnStride;
            value += residual ? bias + loadFirst(residual + place, channels) : bias;
            storeFirst(value, values + place, channels);
        }
    };

    static Buffers& buffers()
    {
        thread_local Buffers own;
        return own;
    }

    int stagedRows() const { return m_block.tileRows * m_layout.tile + m_layout.taps - 1; }
    int stagedColumns() const { return m_block.tileColumns * m_layout.tile + m_layout.taps - 1; }
    int channelsOf(int slice) const
    {
        return std::min(m_job.weights.inputs - slice % m_layout.inputVectors * lanes, lanes);
    }
    /// The extra line keeps the 36 positions of a tile from falling into one set of the cache.
    size_t positionStride(int vectors) const
    {
        return size_t(m_block.tiles()) * vectors * lanes + 16;
    }

    /// Copies what the block reads of a slice, activated and padded, as (row, column, lane).
    void stage(int slice, float* to) const
    {
        const auto [values, images, rows, columns] = m_job.input;
        const Fusion& fusion = m_job.fusion;
        const int step = m_layout.inputStep;
        const int phase = slice / m_layout.inputVectors + m_block.phase;
        const int top = m_block.top * step + m_layout.firstInput(phase / 2);
        const int left = m_block.left * step + m_layout.firstInput(phase % 2);
        const size_t inputs = m_job.weights.inputs;
        const size_t channel = size_t(slice % m_layout.inputVectors) * lanes;
        const int count = channelsOf(slice);
        const size_t own = m_block.image * inputs + channel;
        const Vector scale = fusion.scale ? loadFirst(fusion.scale + own, count) : all(1);
        const Vector offset = fusion.offset ? loadFirst(fusion.offset + own, count) : all(0);
        const bool activates = fusion.activates;
        const int bottom = top + stagedRows() * step;
        const int right = left + stagedColumns() * step;
        for (int row = top; row < bottom; row += step) {
            const int usable = row >= 0 && row < rows ? columns : 0;
            const ptrdiff_t line = (ptrdiff_t(m_block.image) * rows + row) * columns;
            for (int column = left; column < right; column += step, to += lanes) {
                Vector value = hn::Zero(tag);
                if (column >= 0 && column < usable) {
                    value =
                        hn::MulAdd(loadFirst(values + (line + column) * inputs + channel, count),
                                   scale, offset);
                    value = activates ? silu(value) : value;
                }
                hn::Store(value, tag, to);
            }
        }
    }

    static HWY_INLINE void transformTile(const float* from, size_t rowStride, float* to,
                                         size_t stride)
    {
        std::array<Line, tileSide> half;
        HWY_UNROLL(6)
        for (int row = 0; row < tileSide; ++row) {
            Line line;
            HWY_UNROLL(6)
            for (int i = 0; i < tileSide; ++i)
                line[i] = hn::Load(tag, from + row * rowStride + i * lanes);
            half[row] = transformInputs(line);
        }
        HWY_UNROLL(6)
        for (int c = 0; c < tileSide; ++c) {
            const Line line = transformInputs(
                {half[0][c], half[1][c], half[2][c], half[3][c], half[4][c], half[5][c]});
            HWY_UNROLL(6)
            for (int i = 0; i < tileSide; ++i)
                hn::Store(line[i], tag, to + (i * tileSide + c) * stride);
        }
    }

    void readInputs()
    {
        const size_t rowStride = size_t(stagedColumns()) * lanes;
        const size_t sliceSize = stagedRows() * rowStride;
        m_runs.clear();
        if (!m_layout.isWinograd) {
            m_inputs = withRoomFor(buffers().staged, m_layout.slices * sliceSize);
            for (int slice = 0; slice < m_layout.slices; ++slice)
                stage(slice, m_inputs + slice * sliceSize);
            for (int tap = 0; tap < m_layout.positions; ++tap)
                for (int slice = 0; slice < m_layout.slices; ++slice)
                    m_runs.push_back({slice * sliceSize + tap / m_layout.taps * rowStride +
                                          tap % m_layout.taps * lanes,
                                      channelsOf(slice)});
            return;
        }
        // As (position, slice, tile, lane).
        const size_t stride = positionStride(m_layout.slices);
        const int tile = m_layout.tile;
        float* staged = withRoomFor(buffers().staged, sliceSize);
        float* to = m_inputs = withRoomFor(buffers().transformed, tileCells * stride);
        for (int slice = 0; slice < m_layout.slices; ++slice) {
            stage(slice, staged);
            m_runs.push_back({size_t(to - m_inputs), channelsOf(slice)});
            for (int row = 0; row < m_block.tileRows; ++row)
                for (int column = 0; column < m_block.tileColumns; ++column, to += lanes)
                    transformTile(staged + tile * (row * rowStride + column * lanes), rowStride, to,
                                  stride);
        }
    }

    Target targetOf(int panel, int vector) const
    {
        const auto [values, images, rows, columns] = m_job.output;
        const int outputs = m_job.weights.outputs;
        const int channel = (panel * m_layout.panelVectors + vector) * lanes;
        const int step = m_layout.outputStep;
        const int top = m_block.top * step + m_block.phase / 2;
        const int left = m_block.left * step + m_block.phase % 2;
        const size_t corner =
            ((size_t(m_block.image) * rows + top) * columns + left) * outputs + channel;
        const Fusion& fusion = m_job.fusion;
        return {fusion.bias
                    ? loadFirst(fusion.bias + m_block.image * outputs + channel, outputs - channel)
                    : all(0),
                values + corner,
                fusion.residual ? fusion.residual + corner : nullptr,
                size_t(step) * columns * outputs,
                size_t(step) * outputs,
                outputs - channel,
                quotientUp(rows - top, step),
                quotientUp(columns - left, step)};
    }

    /// The last panel may be padded with whole vectors.
    int vectorsOf(int panel) const
    {
        return std::min(quotientUp(m_job.weights.outputs, lanes) - panel * m_layout.panelVectors,
                        m_layout.panelVectors);
    }

    void convolveDirectly(int panel, const float* weights) const
    {
        // The staged rows are taken as one long row, and what falls on their padding is dropped.
        const int vectors = m_layout.panelVectors;
        const int width = stagedColumns();
        const int cells = m_block.tileRows * width - (m_layout.taps - 1);
        float* products = withRoomFor(buffers().products, size_t(cells) * vectors * lanes);
        multiply({m_inputs, m_runs, weights, products}, cells, vectors,
                 m_layout.positions * m_layout.inputPhases * m_job.weights.inputs,
                 weights + m_layout.panelSize);
        for (int v = 0; v < vectorsOf(panel); ++v) {
            const Target target = targetOf(panel, v);
            for (int row = 0; row < m_block.tileRows; ++row)
                for (int column = 0; column < m_block.tileColumns; ++column)
                    target.write(
                        hn::Load(tag, products + ((row * width + column) * vectors + v) * lanes),
                        row, column);
        }
    }

    template <int Tile>
    void convolveTiles(int panel, const float* weights) const
    {
        const int vectors = m_layout.panelVectors;
        const size_t stride = positionStride(vectors);
        float* products = withRoomFor(buffers().products, tileCells * stride);
        for (int i = 0; i < tileCells; ++i, weights += m_layout.positionSize)
            multiply({m_inputs + i * positionStride(m_layout.slices), m_runs, weights,
                      products + i * stride},
                     m_block.tiles(), vectors, m_layout.inputPhases * m_job.weights.inputs,
                     weights + m_layout.positionSize);
        std::array<Target, widestPanel> targets;
        const int used = vectorsOf(panel);
        for (int v = 0; v < used; ++v)
            targets[v] = targetOf(panel, v);
        for (int row = 0; row < m_block.tileRows; ++row)
            for (int column = 0; column < m_block.tileColumns;
                 ++column, products += vectors * lanes)
                for (int v = 0; v < used; ++v)
                    writeTile<Tile>(products + v * lanes, stride, targets[v], row * Tile,
                                    column * Tile);
    }

    template <int Tile>
    static HWY_INLINE void writeTile(const float* from, size_t stride, const Target target, int top,
                                     int left)
    {
        std::array<Line, tileSide> half;
        HWY_UNROLL(6)
        for (int column = 0; column < tileSide; ++column) {
            Line line;
            HWY_UNROLL(6)
            for (int i = 0; i < tileSide; ++i)
                line[i] = hn::Load(tag, from + (i * tileSide + column) * stride);
            half[column] = transformProducts<Tile>(line);
        }
        HWY_UNROLL(5)
        for (int r = 0; r < Tile; ++r) {
            const Line line = transformProducts<Tile>(
                {half[0][r], half[1][r], half[2][r], half[3][r], half[4][r], half[5][r]});
            HWY_UNROLL(5)
            for (int i = 0; i < Tile; ++i)
                target.write(line[i], top + r, left + i);
        }
    }

    const Job& m_job;
    const Layout& m_layout;
    /// The block whose inputs are in this thread's buffers.
    Block m_block;
    float* m_inputs = nullptr;
    std::vector<Product::Run> m_runs;
};

inline void convolveOn(const Job& job, int threads)
{
    const Layout layout(job.weights, job.packed.isWinograd, lanes, widestPanel);
    const Schedule schedule(layout, job.output, threads);
#pragma omp parallel num_threads(threads)
    {
        Worker worker(job, layout);
#pragma omp for schedule(static) nowait
        for (int piece = 0; piece < schedule.size(); ++piece)
            worker.run(schedule.blockOf(piece), schedule.panelsOf(piece));
    }
}

/// Packs one input's weights for one vector of outputs.
inline void packVector(const Layout& layout, int phase, int input, int firstOutput, float* to)
{
    const WeightView& view = layout.weights;
    const int taps = layout.taps;
    const int count = std::min(view.outputs - firstOutput, lanes);
    const hn::RebindToSigned<Tag> integers;
    const auto places = hn::Iota(integers, 0) * hn::Set(integers, int(view.strides[0]));
    std::array<Line, 3> rows{};
    for (int row = 0; row < taps && count > 0; ++row)
        for (int column = 0; column < taps; ++column)
            rows[row][column] = hn::MaskedGatherIndex(
                hn::FirstN(tag, count), tag,
                view.values + firstOutput * view.strides[0] + input * view.strides[1] +
                    layout.weightOf(row, phase / 2) * view.strides[2] +
                    layout.weightOf(column, phase % 2) * view.strides[3],
                places);
    if (!layout.isWinograd) {
        for (int tap = 0; tap < layout.positions; ++tap)
            hn::Store(rows[tap / taps][tap % taps], tag, to + tap * layout.positionSize);
        return;
    }
    for (Line& row : rows)
        row = transformWeights(row, taps);
    for (int column = 0; column < tileSide; ++column) {
        const Line line =
            transformWeights({rows[0][column], rows[1][column], rows[2][column]}, taps);
        for (int i = 0; i < tileSide; ++i)
            hn::Stream(line[i], tag, to + (i * tileSide + column) * layout.positionSize);
    }
}

inline void packOn(const WeightView& weights, PackedWeights& packed, int threads)
{
    const Layout layout(weights, packed.isWinograd, lanes, widestPanel);
    const int panels = layout.outputPhases * layout.panels;
    const int depth = layout.inputPhases * weights.inputs;
    float* to = withRoomFor(packed.storage, panels * layout.panelSize);
#pragma omp parallel num_threads(threads)
    {
#pragma omp for collapse(2) schedule(static) nowait
        for (int panel = 0; panel < panels; ++panel)
            for (int k = 0; k < depth; ++k)
                for (int v = 0; v < layout.panelVectors; ++v)
                    packVector(layout, panel / layout.panels + k / weights.inputs,
                               k % weights.inputs,
                               (panel % layout.panels * layout.panelVectors + v) * lanes,
                               to + panel * layout.panelSize +
                                   size_t(k * layout.panelVectors + v) * lanes);
        hwy::FlushStream();
    }
}

inline void channelMomentsOn(MapsView<const float> maps, int channels, double* means,
                             double* variances, int threads)
{
    // Each row is summed in single precision, about its image's first cell so that little cancels.
    const int lines = maps.images * maps.rows;
    std::vector<float> sums(size_t(2) * lines * channels);
    const size_t lineSize = size_t(maps.columns) * channels;
#pragma omp parallel for num_threads(threads) schedule(static)
    for (int line = 0; line < lines; ++line)
        for (int channel = 0; channel < channels; channel += lanes) {
            const int count = channels - channel;
            const Vector centre =
                loadFirst(maps.values + (line - line % maps.rows) * lineSize + channel, count);
            Vector sum = hn::Zero(tag);
            Vector squares = sum;
            for (size_t i = channel; i < lineSize; i += channels) {
                const Vector value = loadFirst(maps.values + line * lineSize + i, count) - centre;
                sum += value;
                squares = hn::MulAdd(value, value, squares);
            }
            storeFirst(sum, &sums[size_t(line) * channels + channel], count);
            storeFirst(squares, &sums[size_t(lines + line) * channels + channel], count);
        }
    const double cells = double(maps.rows) * maps.columns;
    for (int image = 0; image < maps.images; ++image, means += channels, variances += channels) {
        std::fill_n(means, channels, 0);
        std::fill_n(variances, channels, 0);
        for (size_t line = size_t(image) * maps.rows; line < size_t(image + 1) * maps.rows; ++line)
            for (int channel = 0; channel < channels; ++channel) {
                means[channel] += sums[line * channels + channel];
                variances[channel] += sums[(lines + line) * channels + channel];
            }
        for (int channel = 0; channel < channels; ++channel) {
            const double mean = means[channel] / cells;
            variances[channel] = variances[channel] / cells - mean * mean;
            means[channel] = mean + maps.values[size_t(image) * maps.rows * lineSize + channel];
        }
    }
}

} // namespace solarflow::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
